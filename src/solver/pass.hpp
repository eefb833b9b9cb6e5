// One run of the search within a budget, followed by a check of any win that it finds. The solver
// runs several passes in turn, and the generator runs one of its own.
#pragma once

#include <optional>

#include "solver/answer.hpp"
#include "solver/checker.hpp"
#include "solver/search.hpp"

namespace rockfall::solver {

// What a pass searches, and what its result shows.
struct PassKind {
  Pace (*pace)(const rules::State&);
  Dirt dirt;
  // The verdict if it finds a win, and if it runs out of positions. `unknown` means that such a
  // result shows nothing.
  Verdict if_won;
  Verdict if_exhausted;
};

struct PassLimits {
  Nodes budget = 0;
  // Unless this is 0, the pass gives up after so many nodes that bring it no nearer to a win.
  Nodes patience = 0;
};

class Pass {
 public:
  // The game must still be in play, in a cave that `can_be_searched`.
  Pass(const rules::State& from, PassKind kind, const Tuning& tuning, PassLimits limits);

  // Works until the pass ends or `slice` is used up, and returns how much of it was used.
  Nodes run(Nodes slice);
  [[nodiscard]] bool finished() const { return finished_; }
  // Its nodes may pass the budget by a few, since all the moves from a position are tried at once.
  [[nodiscard]] const Answer& answer() const { return answer_; }

 private:
  // Each does a little work, and returns what that cost.
  Nodes search();
  Nodes check(Nodes slice);
  void take_win();
  void finish_check(Flaw flaw);

  rules::State from_;
  PassKind kind_;
  PassLimits limits_;
  Search search_;
  Moves unchecked_win_;
  std::optional<Checker> checker_;
  Answer answer_;
  bool finished_ = false;
};

}  // namespace rockfall::solver
