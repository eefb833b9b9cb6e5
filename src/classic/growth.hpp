// What spreads by itself: amoeba, growing walls and acid.
#pragma once

#include "classic/frame.hpp"

namespace rockfall::classic {

void spread_amoeba(Frame& frame, Spot at);
// After the sweep.
void judge_amoeba(Frame& frame);
void grow_wall(Frame& frame, Spot at);
void corrode(Frame& frame, Spot at);

}  // namespace rockfall::classic
