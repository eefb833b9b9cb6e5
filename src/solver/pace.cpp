#include "solver/pace.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <span>
#include <utility>

#include "base/assert.hpp"
#include "solver/proof.hpp"

namespace rockfall::solver {
namespace {

// The most ticks to wait for a cave to come to rest. A rock crosses the greatest board in fewer.
constexpr int longest_settling = 200;
// The most ticks to wait for the different orders of a move to come to the same board.
constexpr int longest_convergence = 24;

}  // namespace

// The engine runs at most one tick in a step, so a shorter tick is as good as one of a whole step.
TickSchedule::TickSchedule(const rules::State& from)
    : origin_(from.steps),
      time_at_origin_(from.tick > step_length ? from.budget.thirds : 0),
      length_(std::max(from.tick, step_length).thirds) {}

TickSchedule TickSchedule::generous(const rules::State& from) {
  TickSchedule ticks(from);
  const std::int64_t move_length = fast_gap * step_length.thirds;
  ticks.length_ = (ticks.length_ + move_length - 1) / move_length * move_length;
  ticks.origin_ = from.steps + 1;
  ticks.time_at_origin_ = 0;
  return ticks;
}

std::int64_t TickSchedule::time_at(Steps step) const {
  return time_at_origin_ + (std::max(0, step - origin_) * step_length.thirds);
}

int TickSchedule::between(Steps after, Steps last) const {
  return static_cast<int>((time_at(last) / length_) - (time_at(after) / length_));
}

Steps TickSchedule::next_after(Steps step) const {
  const std::int64_t lacking = length_ - phase(step);
  return step + static_cast<Steps>((lacking + step_length.thirds - 1) / step_length.thirds);
}

Pace::Pace(const rules::State& from)
    : ticks_(from),
      start_(from.steps),
      first_move_(from.steps + 1),
      last_move_(from.deadline),
      gap_(fast_gap) {}

Pace Pace::of_proof(const rules::State& from) {
  Pace pace(from);
  pace.first_move_ = from.steps + proof_gap;
  pace.last_move_ = std::min(proof_deadline(from), from.deadline - proof_jitter);
  pace.gap_ = proof_gap;
  pace.jitter_ = proof_jitter;
  pace.needs_rest_ = from.rules == Rules::dash;
  return pace;
}

Pace Pace::fast(const rules::State& from) {
  return Pace(from);
}

Pace Pace::generous(const rules::State& from) {
  Pace pace(from);
  pace.ticks_ = TickSchedule::generous(from);
  pace.last_move_ = std::numeric_limits<Steps>::max();
  pace.timed_ = false;
  return pace;
}

bool Pace::begin(const Model& model, Position& position) const {
  position.ready = start_ + jitter_;
  return wait_until(model, position, first_move_) && wait_for_rest(model, position);
}

bool Pace::play(const Model& model, Position& position, Direction way) {
  ROCKFALL_SLOW_ASSERT(way == Direction::none || is_straight(way));
  if (way == Direction::none) {
    // Waiting in a still cave only changes the phase, which a proof cannot rely on.
    return !(has_jitter() && at_rest(position.board)) && wait_for_tick(model, position);
  }
  const auto straddles_tick = [&] {
    return ticks_.between(position.ready - jitter_, position.ready + jitter_) > 0;
  };
  if (needs_rest_) {
    // Jitter cannot matter here. The cave is at rest, so ticks before the move change nothing, and
    // we then wait as long as the rocks would take to land if the move came at its latest.
    return move_between_ticks(model, position, way) && wait_for_rest(model, position);
  }
  if (!straddles_tick()) {
    return move_between_ticks(model, position, way);
  }
  if (move_in_every_order(model, position, way, 0)) {
    return true;
  }
  // The order matters, so try again just after the next tick, where there is most room before
  // another. If ticks are so short that every move straddles one, give the orders time to agree.
  return wait_for_tick(model, position) &&
         (straddles_tick() ? move_in_every_order(model, position, way, longest_convergence)
                           : move_between_ticks(model, position, way));
}

bool Pace::run_ticks(const Model& model, Board& board, Steps after, Steps last) const {
  for (int left = ticks_.between(after, last); left > 0 && board.outcome == Outcome::playing;
       --left) {
    model.tick(board);
  }
  return board.outcome != Outcome::dead;
}

bool Pace::wait_until(const Model& model, Position& position, Steps ready) const {
  const Steps before = std::exchange(position.ready, ready);
  return ready <= last_move_ && run_ticks(model, position.board, before - jitter_, ready - jitter_);
}

bool Pace::wait_for_tick(const Model& model, Position& position) const {
  return wait_until(model, position, ticks_.next_after(position.ready - jitter_) + jitter_);
}

bool Pace::wait_for_rest(const Model& model, Position& position) const {
  if (!needs_rest_ || position.board.outcome == Outcome::won) {
    return true;
  }
  for (int ticks = 0; !at_rest(position.board); ++ticks) {
    if (ticks == longest_settling || !wait_for_tick(model, position)) {
      return false;
    }
  }
  return true;
}

// Makes a move when no tick within its jitter can affect it. The board then stands for the latest
// step on which the move may come, which is why `ready` skips the whole width of the jitter.
bool Pace::move_between_ticks(const Model& model, Position& position, Direction way) const {
  if (!model.move(position.board, way) || position.board.outcome == Outcome::dead) {
    return false;
  }
  position.last_move = position.ready;
  position.ready += 2 * jitter_;
  return position.board.outcome == Outcome::won ||
         wait_until(model, position, position.last_move + gap_);
}

// Plays the move before, between and after the ticks that it straddles, each on its own board. All
// those boards then run on to the earliest step of the next move, and for up to `ticks_to_agree`
// more ticks, until they are equal or have all won. If that fails, the position is left as it was.
bool Pace::move_in_every_order(const Model& model, Position& position, Direction way,
                               int ticks_to_agree) {
  const Steps written = position.ready;
  const int ticks = ticks_.between(written - jitter_, written + jitter_);
  orders_.resize(std::max<std::size_t>(orders_.size(), ticks + 1));
  const std::span<Board> orders(orders_.data(), ticks + 1);
  for (int before = 0; before <= ticks; ++before) {
    // In this order, `before` of the ticks come before the move.
    Board& board = orders[before] = position.board;
    for (int tick = 0; tick <= ticks && board.outcome == Outcome::playing; ++tick) {
      if (tick != before) {
        model.tick(board);
      } else if (!model.move(board, way)) {
        return false;
      }
    }
  }
  const auto all = [&](auto holds) { return std::ranges::all_of(orders, holds); };
  Steps now = written + jitter_;
  Steps next = written + gap_ - jitter_;
  for (; !all([](const Board& board) { return board.outcome == Outcome::won; }); --ticks_to_agree) {
    if (ticks_to_agree < 0 || next + jitter_ > last_move_ ||
        !all([&](Board& board) { return run_ticks(model, board, now, next); })) {
      return false;
    }
    now = std::exchange(next, ticks_.next_after(next));
    if (std::ranges::adjacent_find(orders, std::not_equal_to{}) == orders.end()) {
      break;
    }
  }
  std::swap(position.board, orders.front());
  position.last_move = written;
  position.ready = now + jitter_;
  return true;
}

}  // namespace rockfall::solver
