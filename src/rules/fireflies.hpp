// The part of a tick that follows gravity: fireflies that were hit blow up, and the others move.
#pragma once

#include "rules/state.hpp"

namespace rockfall::rules {

// Turns the nine cells around a firefly into diamonds, sparing wall, steel, the exit and the miner.
void blast(State& state, Point centre, Events& events);

// Moves each firefly once, along the wall on its left.
void run_fireflies(State& state, Events& events);

}  // namespace rockfall::rules
