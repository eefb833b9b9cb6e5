// Lays out a Dash cave: walls, hollows, diamonds and boulders, scattered.
#pragma once

#include "base/random.hpp"
#include "cave/cell.hpp"
#include "generator/difficulty.hpp"

namespace rockfall::generator {

// Neither settled nor checked.
Cells lay_out_dash(const Difficulty& difficulty, Random random);

}  // namespace rockfall::generator
