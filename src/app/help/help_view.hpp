// What hints, rewind and "Show me" are doing, for whatever draws or reports them.
#pragma once

#include <optional>
#include <vector>

#include "play/hinted_move.hpp"
#include "solver/answer.hpp"

namespace rockfall::app {

struct HelpView {
  std::vector<play::HintedMove> moves;  // The next few, in order. Empty while no hint is shown.
  bool thinking = false;                // Time stands still for a search.
  bool awaiting_move = false;           // Time stands still until the player makes the first move.
  bool waiting = false;                 // The plan lets time pass before the first move.
  bool rewinding = false;
  bool demonstrating = false;
  bool assisted = false;
  // Whether each control would do anything now.
  bool can_hint = false;
  bool can_rewind = false;
  bool can_jump_back = false;
  bool can_show = false;

  std::optional<solver::Verdict> verdict;  // Of the hint that is shown.
  solver::Loss loss = solver::Loss::none;  // Why the cave can no longer be won.
};

}  // namespace rockfall::app
