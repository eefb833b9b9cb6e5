// How much search one frame, and one hint, may do.
#pragma once

#include "solver/answer.hpp"

namespace rockfall::app {

// While the cave is in motion, and the player is waiting for nothing.
inline constexpr solver::Nodes spare_slice = 250;
// While time stands still for an answer.
inline constexpr solver::Nodes thinking_slice = 1'200;
// A position that this does not settle is seldom settled by many times as much.
inline constexpr solver::Nodes hint_budget = 8'000;

}  // namespace rockfall::app
