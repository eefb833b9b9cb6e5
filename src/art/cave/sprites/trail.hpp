// The parts of a hint's trail.
#pragma once

#include "art/cave/sprites/palette.hpp"

namespace rockfall::art {

// The frame of these is a `Direction`. A ribbon, and the glow round it, are a cell long.
Image paint_ribbon(const Style& style, int frame);
Image paint_ribbon_glow(const Style& style, int frame);
Image paint_chevron(const Style& style, int frame);
Image paint_next_move(const Style& style, int frame);
// A snap is an open pincer that reaches into the cell: small further along the trail, and large
// when it is the move to make.
Image paint_small_snap(const Style& style, int frame);
Image paint_next_snap(const Style& style, int frame);

// Corners round the cell to move into.
Image paint_target(const Style& style, int frame);
Image paint_hourglass(const Style& style, int frame);

}  // namespace rockfall::art
