// Searches, in slices, for a quota and a clock with which a Dash or Rockfall cave is proven.
#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "editor/route_tracer.hpp"

namespace rockfall::editor {

// A search for a win stops collecting at the quota, so it does not show how much a cave could ask.
// This searches again with time to spare, and lowers the quota until it finds a proof.
class QuotaSearch {
 public:
  explicit QuotaSearch(Cave cave) : cave_(std::move(cave)) {}

  // `loss` and `finding` are what is known of the cave as it stands.
  void start(solver::Loss loss, const Finding& finding);
  // Returns whether it has finished.
  bool run(play::Effort slice);
  // There is none unless it is better than the finding's own.
  [[nodiscard]] const std::optional<Suggestion>& suggestion() const { return suggestion_; }

 private:
  void try_quota(int quota);

  Cave cave_;      // It has the quota that is being tried.
  int least_ = 0;  // A lower quota is not worth trying.
  std::unique_ptr<play::Search> search_;
  std::optional<RouteTracer> proof_;
  std::optional<Suggestion> suggestion_;
};

}  // namespace rockfall::editor
