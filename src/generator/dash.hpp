// Lays out a Dash cave: walls, hollows, diamonds and boulders, scattered.
#pragma once

#include "base/random.hpp"
#include "cave/cell.hpp"
#include "generator/common/difficulty.hpp"

namespace rockfall::generator {

// The layout has yet to be settled and checked.
Cells lay_out_dash(const Difficulty& difficulty, Random random);

}  // namespace rockfall::generator
