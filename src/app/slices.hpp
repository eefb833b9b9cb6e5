// How much search one frame may do.
#pragma once

#include "solver/answer.hpp"

namespace rockfall::app {

// While the cave is in motion, and the player is waiting for nothing.
inline constexpr solver::Nodes spare_slice = 400;
// While time stands still for an answer.
inline constexpr solver::Nodes thinking_slice = 2'500;

}  // namespace rockfall::app
