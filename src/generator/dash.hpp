// Lays out a Dash cave: walls, hollows, diamonds and boulders, scattered.
#pragma once

#include "cave/cell.hpp"
#include "cave/random.hpp"
#include "generator/difficulty.hpp"

namespace rockfall::generator {

// Neither settled nor checked.
Cells lay_out_dash(const Difficulty& difficulty, Random random);

}  // namespace rockfall::generator
