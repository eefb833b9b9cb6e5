// Searches, in slices, for a quota and a clock with which one of our caves is proven.
#pragma once

#include <optional>

#include "editor/judge.hpp"
#include "solver/solver.hpp"

namespace rockfall::editor {

// A search stops at the quota, so it takes others to learn how much a cave can ask. These have time
// to spare, and ask for less and less until one finds a proof.
class QuotaSearch {
 public:
  // `loss` and `finding` are what is known of the cave as it stands.
  QuotaSearch(Cave cave, solver::Loss loss, const Finding& finding);

  // Returns whether it has finished.
  bool run(solver::Nodes slice);
  // Empty unless it has bettered the finding's own.
  [[nodiscard]] const std::optional<Suggestion>& suggestion() const { return suggestion_; }

 private:
  void ask(int quota);

  Cave cave_;      // With the quota being tried.
  int least_ = 0;  // A lower quota is not worth trying.
  std::optional<solver::Solver> solver_;
  std::optional<Suggestion> suggestion_;
};

}  // namespace rockfall::editor
