// What a settled layout must pass, besides having its quota and its exit within reach.
#pragma once

#include "cave/cell.hpp"

namespace rockfall::generator {

// Whether nothing round is directly above the miner, and no firefly can fly to it. Since nothing
// falls in a settled cave, a miner who stands still is then never killed.
bool start_is_safe(const Cells& cells);

// Whether every firefly can be reached, and the cave cannot be won without entering a firefly's
// pocket.
bool fireflies_are_in_the_way(const Cells& cells, int quota);

}  // namespace rockfall::generator
