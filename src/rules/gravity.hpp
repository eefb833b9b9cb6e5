// The first part of a tick: boulders and diamonds fall, roll and land.
#pragma once

#include <vector>

#include "rules/state.hpp"

namespace rockfall::rules {

// Gives the boulder or diamond at `at` its turn, and returns where it is afterwards. A firefly
// that it hits is added to `hits`.
Point move_rock(State& state, Point at, std::vector<Point>& hits, Events& events);

// Gives each boulder and diamond one turn, and returns the fireflies that were hit.
std::vector<Point> run_gravity(State& state, Events& events);

// Whether nothing is falling, and gravity would move nothing. Fireflies are not considered.
bool rocks_at_rest(const Cells& cells);

}  // namespace rockfall::rules
