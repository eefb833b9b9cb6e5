// Boulders and diamonds: falling, rolling, and passing through the magic wall and slime.
#pragma once

#include "classic/frame.hpp"

namespace rockfall::classic {

void rest(Frame& frame, Spot at);
void fall(Frame& frame, Spot at);
// The slime's turn.
void seep(Frame& frame, Spot at);

}  // namespace rockfall::classic
