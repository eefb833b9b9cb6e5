// Finds the goals of a generated cave. Like the cave, they are the same everywhere and never
// change.
#pragma once

#include <optional>

#include "cave/goals.hpp"
#include "cave/mode.hpp"
#include "generator/common/dealt.hpp"
#include "solver/pass.hpp"

namespace rockfall::generator {

// The goals that the cave's own proof meets, which take no search: a puzzle's par, or else the time
// goal. The diamond goal is left at 0.
Goals goals_of_proof(Mode mode, const Moves& proof);

// The diamond goal is the greatest quota for which the frozen search still finds a proof. The
// finder first asks for every diamond within reach, and then halves the range a few times. The
// result need not be the most that a player can get.
class GoalFinder {
 public:
  GoalFinder(Mode mode, Dealt dealt);

  // Does about `slice` nodes' worth of work, and returns whether the goals are final. They do not
  // depend on how the work was sliced.
  bool run(solver::Nodes slice);

  [[nodiscard]] const Goals& goals() const { return goals_; }
  // A proof that wins with the diamond goal.
  [[nodiscard]] const Moves& diamond_proof() const { return dealt_.proof; }

 private:
  [[nodiscard]] bool finished() const { return searches_left_ == 0 || most_ <= goals_.diamonds; }
  void take(const solver::Answer& answer);

  Dealt dealt_;  // Its proof is the one that collects the most so far.
  Goals goals_;
  int most_ = 0;    // No greater goal will be tried.
  int wanted_ = 0;  // The quota of the present search.
  int searches_left_ = 0;
  std::optional<solver::Pass> search_;
};

Goals find_goals(Mode mode, Dealt dealt);

}  // namespace rockfall::generator
