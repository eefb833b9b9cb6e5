// Searches, in slices, for goals that a cave's author could set, and for the proofs that meet them.
#pragma once

#include <memory>
#include <optional>

#include "cave/goals.hpp"
#include "editor/route_tracer.hpp"

namespace rockfall::editor {

struct ProvenGoals {
  Goals goals;
  Moves richest;  // It meets the diamond goal.
  Moves quickest;
  std::uint32_t seed = 0;  // With which both win.
};

// It first looks for a quicker proof. Then it asks for every diamond in the cave, and halves the
// range a few times. The diamond goal need not be the most that a player can get.
class GoalSearch {
 public:
  // The moves must be a proof.
  GoalSearch(const AnyCave& cave, const Moves& proof);

  // Returns whether the goals are final.
  bool run(play::Effort slice);
  [[nodiscard]] const ProvenGoals& found() const { return found_; }

 private:
  void take_win(const RouteTracer& win);
  void start_next_search();

  AnyCave cave_;
  play::Game start_;
  ProvenGoals found_;
  int searches_ = 0;
  int most_;        // No greater goal will be tried.
  int wanted_ = 0;  // The diamonds that the last search asked for.
  std::unique_ptr<play::Search> search_;
  std::optional<RouteTracer> tracer_;
};

}  // namespace rockfall::editor
