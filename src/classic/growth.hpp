// What spreads by itself: growing walls, acid and water.
#pragma once

#include "classic/frame.hpp"

namespace rockfall::classic {

void grow_wall(Frame& frame, Spot at);
void corrode(Frame& frame, Spot at);
void flow(Frame& frame, Spot at);

}  // namespace rockfall::classic
