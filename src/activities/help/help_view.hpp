// What hints and rewind are doing, for whatever draws or reports them.
#pragma once

#include <optional>
#include <vector>

#include "play/plan.hpp"
#include "solver/answer.hpp"

namespace rockfall::app {

struct HelpView {
  std::vector<play::HintedMove> moves;  // The next few, in order. Empty while no hint is shown.
  bool thinking = false;                // Time stands still for a search.
  bool awaiting_move = false;           // Time stands still until the player makes the first move.
  bool waiting = false;                 // The plan lets time pass before the first move.
  bool rewinding = false;
  std::optional<solver::Verdict> verdict;  // Of the hint that is shown.
  solver::Loss loss = solver::Loss::none;  // Why the cave can no longer be won.
};

}  // namespace rockfall::app
