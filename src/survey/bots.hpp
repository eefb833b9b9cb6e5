// Two fixed players that never plan ahead. How often they win says how hard the caves are.
#pragma once

#include <cstdint>

#include "cave/cave.hpp"
#include "rules/state.hpp"

namespace rockfall::survey {

// Both move at the pace of a proof, and neither pushes a boulder.
enum class Bot : std::uint8_t {
  hasty,    // Walks to the nearest diamond, or to the exit once it is open.
  careful,  // The same, but waits for rocks to land, and refuses a step that would kill it.
};

// The hasty bot's next step, or none if it sees no way to its goal.
Direction hasty_step(const rules::State& state);

// Plays until the cave ends, or the bot sees no way on. The outcome is then still `playing`.
rules::State play(Bot bot, const Cave& cave);

}  // namespace rockfall::survey
