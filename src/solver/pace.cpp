#include "solver/pace.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <span>
#include <utility>

#include "solver/proof.hpp"

namespace rockfall::solver {
namespace {

// In ticks. A rock crosses the greatest board in less.
constexpr int longest_settling = 200;
constexpr int longest_convergence = 24;

}  // namespace

// There is at most one tick a step, however short ticks are.
Ticks::Ticks(const rules::State& from)
    : origin_(from.steps),
      budget_(from.tick > step_length ? from.budget.thirds : 0),
      length_(std::max(from.tick, step_length).thirds) {}

Ticks Ticks::generous(const rules::State& from) {
  Ticks ticks(from);
  const std::int64_t move_length = fast_gap * step_length.thirds;
  ticks.length_ = (ticks.length_ + move_length - 1) / move_length * move_length;
  ticks.origin_ = from.steps + 1;
  ticks.budget_ = 0;
  return ticks;
}

std::int64_t Ticks::spent(Steps step) const {
  return budget_ + (std::max(0, step - origin_) * step_length.thirds);
}

int Ticks::between(Steps after, Steps last) const {
  return static_cast<int>((spent(last) / length_) - (spent(after) / length_));
}

Steps Ticks::next_after(Steps step) const {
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
  pace.ticks_ = Ticks::generous(from);
  pace.last_move_ = std::numeric_limits<Steps>::max();
  pace.timed_ = false;
  return pace;
}

bool Pace::begin(const Model& model, Position& position) const {
  position.ready = start_ + jitter_;
  return delay(model, position, first_move_) && settle(model, position);
}

bool Pace::play(const Model& model, Position& position, Direction way) {
  if (way == Direction::none) {
    // Waiting in a still cave only changes the phase, which a proof cannot rely on.
    return !(has_jitter() && at_rest(position.board)) && wait(model, position);
  }
  const auto straddles_tick = [&] {
    return ticks_.between(position.ready - jitter_, position.ready + jitter_) > 0;
  };
  if (needs_rest_) {
    // At rest the ticks before the move do nothing, and the latest move is the last to settle.
    return move_exactly(model, position, way) && settle(model, position);
  }
  if (!straddles_tick()) {
    return move_exactly(model, position, way);
  }
  if (move_in_every_order(model, position, way, 0)) {
    return true;
  }
  // Just after a tick is the best place for a move that must come between two.
  return wait(model, position) &&
         (straddles_tick() ? move_in_every_order(model, position, way, longest_convergence)
                           : move_exactly(model, position, way));
}

bool Pace::run_to(const Model& model, Board& board, Steps after, Steps last) const {
  for (int left = ticks_.between(after, last); left > 0 && board.outcome == Outcome::playing;
       --left) {
    model.tick(board);
  }
  return board.outcome != Outcome::dead;
}

bool Pace::delay(const Model& model, Position& position, Steps ready) const {
  const Steps before = std::exchange(position.ready, ready);
  return ready <= last_move_ && run_to(model, position.board, before - jitter_, ready - jitter_);
}

bool Pace::wait(const Model& model, Position& position) const {
  return delay(model, position, ticks_.next_after(position.ready - jitter_) + jitter_);
}

bool Pace::settle(const Model& model, Position& position) const {
  if (!needs_rest_ || position.board.outcome == Outcome::won) {
    return true;
  }
  for (int ticks = 0; !at_rest(position.board); ++ticks) {
    if (ticks == longest_settling || !wait(model, position)) {
      return false;
    }
  }
  return true;
}

// Makes the move as late as it may come. No tick until then may matter.
bool Pace::move_exactly(const Model& model, Position& position, Direction way) const {
  if (!model.move(position.board, way) || position.board.outcome == Outcome::dead) {
    return false;
  }
  position.last_move = position.ready;
  position.ready += 2 * jitter_;
  return position.board.outcome == Outcome::won ||
         delay(model, position, position.last_move + gap_);
}

// Waits up to `ticks_to_agree` more for the orders to agree. Changes nothing if they do not.
bool Pace::move_in_every_order(const Model& model, Position& position, Direction way,
                               int ticks_to_agree) {
  const Steps written = position.ready;
  const int ticks = ticks_.between(written - jitter_, written + jitter_);
  orders_.resize(std::max<std::size_t>(orders_.size(), ticks + 1));
  const std::span<Board> orders(orders_.data(), ticks + 1);
  for (int before = 0; before <= ticks; ++before) {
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
        !all([&](Board& board) { return run_to(model, board, now, next); })) {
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
