#include "classic_solver/checker.hpp"

#include <utility>

#include "classic/engine.hpp"
#include "classic_solver/proof.hpp"

namespace rockfall::classic_solver {

Checker::Checker(const State& from, Moves moves)
    : state_(from),
      moves_(std::move(moves)),
      least_clock_(least_clock_for_proof(from)),
      last_press_(-press_gap) {
  finish_if_over();
}

void Checker::step() {
  if (finished_) {
    return;
  }
  const Command before = report_.frames == 0 ? Command{} : moves_[report_.frames - 1];
  const Command command = moves_[report_.frames++];
  if (command != Command{} && command != before) {
    if (report_.played - last_press_ < press_gap) {
      note(Flaw::presses_too_close);
    }
    last_press_ = report_.played;
  }
  events_.clear();
  classic::advance(state_, command, events_);
  report_.played += state_.frame_length;
  if (state_.frame_length < shortest_frame) {
    note(Flaw::frame_too_short);
  }
  finish_if_over();
}

void Checker::note(Flaw flaw) {
  if (report_.flaw == Flaw::none || flaw == Flaw::does_not_win) {
    report_.flaw = flaw;
    report_.flawed_frame = report_.frames;
  }
}

void Checker::finish_if_over() {
  finished_ = classic::has_halted(state_) || std::cmp_equal(report_.frames, moves_.size());
  if (!finished_) {
    return;
  }
  report_.diamonds = state_.diamonds;
  if (state_.miner_status != MinerStatus::exited || report_.frames == 0) {
    note(Flaw::does_not_win);
  } else if (state_.clock < least_clock_) {
    note(Flaw::too_slow);
  }
}

Report check(const State& from, const Moves& moves) {
  Checker checker(from, moves);
  while (!checker.finished()) {
    checker.step();
  }
  return checker.report();
}

}  // namespace rockfall::classic_solver
