#include "solver/checker.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "rules/engine.hpp"
#include "rules/gravity.hpp"
#include "solver/proof.hpp"

namespace rockfall::solver {
namespace {

static_assert(2 * proof_jitter < proof_gap, "Jitter must not bring two moves together");

constexpr Command idle{};

Steps length_of(const Moves& moves) {
  return static_cast<Steps>(moves.size());
}

// The step of the first move after `step`, or one past the end.
Steps next_move(const Moves& moves, Steps step) {
  while (step < length_of(moves) && moves[step] == idle) {
    ++step;
  }
  return step + 1;
}

// Finds the flaws that show without playing the moves.
Flaw flaw_in_writing(const Moves& moves, Steps first, Steps gap) {
  Steps earliest = first;
  for (Steps step = next_move(moves, 0); step <= length_of(moves); step = next_move(moves, step)) {
    const Command move = moves[step - 1];
    if (!is_straight(move.direction) || move.fire || move.give_up) {
      return Flaw::not_a_move;
    }
    if (step < earliest) {
      return Flaw::too_close;
    }
    earliest = step + gap;
  }
  return Flaw::none;
}

// A firefly moves or turns in every tick, so a cave that has one is never at rest.
bool at_rest(const Cells& cells) {
  return rules::rocks_at_rest(cells) && std::ranges::none_of(cells.values(), is_firefly);
}

}  // namespace

Checker::Checker(const rules::State& from, const Moves& moves)
    : moves_(moves),
      start_(from.steps),
      deadline_(proof_deadline(from)),
      written_(from),
      waiting_{from},
      due_(next_move(moves, 0)) {
  const Flaw flaw = flaw_in_writing(moves, proof_gap, proof_gap);
  if (flaw != Flaw::none || from.outcome == Outcome::won) {
    flaw_ = flaw;
  }
}

std::optional<Flaw> Checker::run(Steps steps) {
  for (; steps > 0 && !flaw_; --steps) {
    events_.clear();
    if (written_.outcome == Outcome::won) {
      step_with_jitter();
    } else {
      step_as_written();
    }
  }
  return flaw_;
}

bool Checker::at_rest_for_next_move() {
  rules::State after_tick = written_;
  rules::advance(after_tick, idle, events_);
  return at_rest(after_tick.cells);
}

void Checker::step_as_written() {
  const Steps played = written_.steps - start_;
  if (written_.outcome != Outcome::playing || played == length_of(moves_)) {
    flaw_ = Flaw::does_not_win;
    return;
  }
  const Command command = moves_[played];
  if (command != idle && written_.rules == Rules::dash && !at_rest_for_next_move()) {
    flaw_ = Flaw::not_at_rest;
    return;
  }
  rules::advance(written_, command, events_);
  if (written_.outcome == Outcome::won && written_.steps > deadline_) {
    flaw_ = Flaw::too_slow;
  }
}

// Follows the case in which jitter makes the move come in this very step.
void Checker::branch(rules::State state, Command move) {
  rules::advance(state, move, events_);
  if (state.outcome != Outcome::won && std::ranges::find(moved_, state) == moved_.end()) {
    moved_.push_back(std::move(state));
  }
}

void Checker::step_with_jitter() {
  if (due_ > length_of(moves_)) {
    flaw_ = Flaw::fails_with_jitter;  // Only a move can win, and none is left.
    return;
  }
  const Steps step = waiting_.front().steps - start_ + 1;
  const Command move = moves_[due_ - 1];
  for (rules::State& state : moved_) {
    rules::advance(state, idle, events_);
  }
  if (step < due_ + proof_jitter) {
    for (rules::State& state : waiting_) {
      if (step >= due_ - proof_jitter) {
        branch(state, move);
      }
      rules::advance(state, idle, events_);
    }
  } else {
    for (rules::State& state : waiting_) {
      branch(std::move(state), move);
    }
    waiting_.swap(moved_);
    moved_.clear();
    due_ = next_move(moves_, due_);
  }

  const auto failed = [](const rules::State& state) { return state.outcome != Outcome::playing; };
  if (std::ranges::any_of(waiting_, failed) || std::ranges::any_of(moved_, failed)) {
    flaw_ = Flaw::fails_with_jitter;
  } else if (waiting_.empty()) {
    flaw_ = Flaw::none;
  }
}

Flaw check_proof(const rules::State& from, const Moves& moves) {
  return Checker(from, moves).run(std::numeric_limits<Steps>::max()).value_or(Flaw::too_slow);
}

Flaw check_fast(const rules::State& from, const Moves& moves) {
  if (const Flaw flaw = flaw_in_writing(moves, 1, fast_gap); flaw != Flaw::none) {
    return flaw;
  }
  rules::State state = from;
  Events events;
  for (const Command command : moves) {
    events.clear();
    rules::advance(state, command, events);
  }
  return state.outcome == Outcome::won ? Flaw::none : Flaw::does_not_win;
}

}  // namespace rockfall::solver
