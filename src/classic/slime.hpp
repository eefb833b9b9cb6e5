// Slime, which now and then lets rocks sink through it, and light things rise.
#pragma once

#include "classic/frame.hpp"

namespace rockfall::classic {

void seep(Frame& frame, Spot at);

}  // namespace rockfall::classic
