// Fireflies, which keep a wall on their left, and butterflies, which keep one on their right.
#pragma once

#include "classic/frame.hpp"

namespace rockfall::classic {

void fly(Frame& frame, Spot at);

}  // namespace rockfall::classic
