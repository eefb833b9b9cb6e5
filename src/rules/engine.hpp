// The engine of the Rockfall and Dash modes: a step, and what can be read off a state.
#pragma once

#include <cstdint>

#include "cave/command.hpp"
#include "rules/state.hpp"

namespace rockfall::rules {

// How often a held direction moves the miner.
inline constexpr Duration miner_pace = milliseconds(115);

// Runs one tick: first gravity, then the blasts that it caused, and then the fireflies.
void run_tick(State& state, Events& events);

// Plays one step, adds what happened to `events`, and returns how long the step lasted. A cave that
// has ended stays as it is. These rules know no diagonals and no fire, and ignore both.
Duration advance(State& state, Command command, Events& events);

inline bool has_halted(const State& state) {
  return state.outcome != Outcome::playing;
}

Status status_of(const State& state);
View view_of(const State& state);
Map map_of(const State& state);
// The hash of a state is the same on every platform.
std::uint64_t hash_of(const State& state);

}  // namespace rockfall::rules
