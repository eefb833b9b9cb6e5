// Runs gravity to rest before a cave is dealt.
#pragma once

#include "cave/cell.hpp"

namespace rockfall::generator {

// Rocks settle as if the fireflies were not there, so none is left leaning on one, and nothing
// falls until the miner moves. Returns false if a rock took a firefly's place.
[[nodiscard]] bool settle(Cells& cells);

}  // namespace rockfall::generator
