#include "activities/help/hint.hpp"

#include <algorithm>

#include "activities/common/slices.hpp"

namespace rockfall::app {
namespace {

bool asks_for(const play::HintedMove& move, Direction pressed) {
  const Point wanted = offset(move.direction);
  const Point given = offset(pressed);
  return (wanted.x * given.x) + (wanted.y * given.y) > 0;
}

}  // namespace

Hint::Hint(const play::Attempt& attempt, const play::KnownWins& wins) {
  if (const std::optional<solver::Answer> rest = wins.rest_for(attempt)) {
    take(attempt, *rest);
  } else {
    search_ = wins.search(attempt, attempt.steps(), play::Purpose::hint);
  }
}

void Hint::think(const play::Attempt& attempt, play::KnownWins& wins) {
  if (search_ && search_->run(thinking_slice)) {
    wins.add(attempt, attempt.steps(), search_->answer());
    take(attempt, search_->answer());
    search_.reset();
  }
}

bool Hint::agrees_with(const input::Steering& steering) const {
  const std::vector<Direction> pressed = steering.fresh_presses();
  if (!plan_) {
    return pressed.empty();
  }
  // Presses beyond the winning move do no harm.
  const std::vector<play::HintedMove> planned = plan_->ahead();
  const auto parting = std::ranges::mismatch(planned, pressed, asks_for);
  return parting.in1 == planned.end() || parting.in2 == pressed.end();
}

std::optional<Command> Hint::follow(input::Steering& steering) {
  if (!plan_) {
    return std::nullopt;
  }
  if (plan_->awaits_press()) {
    if (steering.has_fresh_press()) {
      steering.next(step_length);
    } else if (!asks_for(plan_->ahead().front(), steering.held())) {
      return std::nullopt;
    }
  }
  return plan_->take();
}

void Hint::take(const play::Attempt& attempt, const solver::Answer& answer) {
  verdict_ = answer.verdict;
  loss_ = answer.loss;
  if (!answer.moves.empty()) {
    plan_.emplace(attempt.game(), answer.moves);
  }
}

}  // namespace rockfall::app
