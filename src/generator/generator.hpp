// Deals the endless series of Dash and Rockfall caves.
#pragma once

#include "cave/cave.hpp"
#include "cave/mode.hpp"

namespace rockfall::generator {

// The same cave everywhere, every time, with a name like "Dash 5". Caves count from 1.
Cave generate(CaveId id);

}  // namespace rockfall::generator
