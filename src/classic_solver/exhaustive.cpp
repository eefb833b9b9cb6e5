#include "classic_solver/exhaustive.hpp"

#include <algorithm>
#include <utility>

#include "base/hash.hpp"
#include "classic/engine.hpp"

namespace rockfall::classic_solver {

Exhaustive::Exhaustive(const State& from, Nodes frames, std::size_t bytes)
    : prospects_(prospects_of(from)), frames_left_(frames) {
  constexpr std::size_t bytes_beside_cells = 6'000;  // With a batch of random numbers.
  most_positions_ = bytes / (bytes_beside_cells + (2 * from.board.size().area()));
  for (const bool give_up : {false, true}) {
    if (give_up && prospects_.lone_miner) {
      break;
    }
    commands_.push_back({.give_up = give_up});
    for (const Direction way : ways_of(from)) {
      commands_.push_back({way, false, give_up});
      commands_.push_back({way, true, give_up});
    }
  }
  add_if_new(from, {});
}

Exhaustive::Finding Exhaustive::step(Meter& meter) {
  if (!prospects_.understood || positions_.size() > most_positions_) {
    return Finding::undecided;
  }
  if (next_ == positions_.size()) {
    return Finding::every_way_fails;
  }
  // A long wait for the miner to hatch must not use up the frames that are meant for its choices.
  const bool is_waiting = !positions_[next_].started && next_ + 1 == positions_.size();
  for (const Command command : commands_) {
    if ((!is_waiting && frames_left_-- <= 0) || !meter.take_frame()) {
      return Finding::undecided;
    }
    State state = positions_[next_];
    classic::run_frame(state, command);
    meter.add_cells(state.board.size().area());
    if (state.miner_status == MinerStatus::exited) {
      last_ = {next_, command};
      return Finding::win;
    }
    if (!is_hopeless(state)) {
      add_if_new(std::move(state), {next_, command});
    }
  }
  ++next_;
  return Finding::none_yet;
}

Moves Exhaustive::win() const {
  Moves moves{last_.command};
  for (std::size_t at = last_.from; at != 0; at = arrivals_[at].from) {
    moves.push_back(arrivals_[at].command);
  }
  std::ranges::reverse(moves);
  return moves;
}

bool Exhaustive::is_hopeless(const State& state) const {
  if (state.miner_status == MinerStatus::timeout || state.doomed) {
    return true;
  }
  for (Spot at = 0; at < state.board.size().area(); ++at) {
    if (is_or_hatches_miner(state.board.element(at))) {
      return false;
    }
  }
  return prospects_.lone_miner;
}

// Resets the counters that can no longer affect whether the cave is won. Otherwise no position
// would ever come round again.
void Exhaustive::simplify(State& state) const {
  state.score = 0;
  if (state.started) {
    state.frames = prospects_.possible[Element::entrance] ? state.frames % 2 : 0;
  }
  if (!prospects_.possible[Element::amoeba]) {
    state.amoeba.timer = 0;
    state.amoeba.is_fast = true;
  }
  // These concern only elements that are not understood, and then there is no search.
  state.second_amoeba = {};
  state.biters = state.replicators = {};
  state.past_leads = {};
}

// A position with less time on the clock than an equal one can do nothing new. That does not hold
// where clocks can be picked up, since the time rolls over when it gets too high.
void Exhaustive::add_if_new(State state, Arrival arrival) {
  simplify(state);
  const bool clock_counts = prospects_.possible[Element::clock];
  Hash hash;
  for (Spot at = 0; at < state.board.size().area(); ++at) {
    hash.add_byte(static_cast<std::uint8_t>(state.board.element(at)));
  }
  for (const std::int64_t number :
       {std::int64_t{state.frames}, clock_counts ? state.clock : 0, state.magic_wall_timer,
        state.reversal_timer, state.amoeba.timer,
        static_cast<std::int64_t>(state.random.drawn())}) {
    hash.add_number(static_cast<std::int32_t>(number));
  }
  const Milliseconds clock = state.clock;
  const auto [first, last] = by_hash_.equal_range(hash.value());
  for (auto entry = first; entry != last; ++entry) {
    const State& seen = positions_[entry->second];
    state.clock = clock_counts ? clock : std::max(clock, seen.clock);
    if (state == seen) {
      return;
    }
  }
  state.clock = clock;
  by_hash_.emplace(hash.value(), positions_.size());
  positions_.push_back(std::move(state));
  arrivals_.push_back(arrival);
}

}  // namespace rockfall::classic_solver
