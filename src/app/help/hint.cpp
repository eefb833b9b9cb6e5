#include "app/help/hint.hpp"

#include <algorithm>
#include <utility>

#include "app/slices.hpp"

namespace rockfall::app {

Hint::Hint(const play::Attempt& attempt, const play::KnownWins& wins) {
  if (auto rest = wins.rest_for(attempt)) {
    verdict_ = solver::Verdict::proven;
    plan_.emplace(std::move(*rest));
  } else {
    search_ = attempt.game().search(play::Purpose::hint);
  }
}

void Hint::think(const play::Attempt& attempt, play::KnownWins& wins) {
  if (!search_ || !search_->run(thinking_slice)) {
    return;
  }
  const solver::Answer& answer = search_->answer();
  verdict_ = answer.verdict;
  loss_ = answer.loss;
  if (verdict_ == solver::Verdict::proven) {
    wins.add(attempt, attempt.steps(), answer.moves);
  }
  if (!answer.moves.empty()) {
    plan_.emplace(answer.moves);
  }
  search_.reset();
}

bool Hint::agrees_with(const input::Steering& steering) const {
  const std::vector<Direction> pressed = steering.fresh_presses();
  if (!plan_) {
    return pressed.empty();
  }
  // Presses beyond the winning move do no harm.
  const std::vector<play::HintedMove> planned = plan_->ahead({}, pressed.size());
  return std::ranges::mismatch(planned, pressed, {}, &play::HintedMove::direction).in1 ==
         planned.end();
}

std::optional<Command> Hint::follow(input::Steering& steering) {
  if (!plan_) {
    return std::nullopt;
  }
  if (const Direction due = plan_->due().direction; due != Direction::none) {
    if (steering.has_fresh_press()) {
      steering.next(step_length);
    } else if (steering.held() != due) {
      return std::nullopt;
    }
  }
  return plan_->take();
}

}  // namespace rockfall::app
