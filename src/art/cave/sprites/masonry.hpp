// Brick wall and steel, one cell of each.
#pragma once

#include "art/cave/sprites/palette.hpp"

namespace rockfall::art {

// The bricks of any two patterns join up side by side.
Image paint_bricks(const Style& style, int pattern);
Image paint_steel(const Style& style, int frame);

}  // namespace rockfall::art
