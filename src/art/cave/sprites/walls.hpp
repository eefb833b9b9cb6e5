// The later walls, with doors and their keys. Each takes a `figure_frame`.
#pragma once

#include "art/cave/sprites/palette.hpp"

namespace rockfall::art {

Image paint_wall_slope(const Style& style, int frame);
Image paint_steel_slope(const Style& style, int frame);
Image paint_dirt_slope(const Style& style, int frame);
Image paint_square_wall(const Style& style, int frame);
Image paint_loose_wall(const Style& style, int frame);
// It is drawn over bricks.
Image paint_walled_treasure(const Style& style, int frame);
Image paint_door(const Style& style, int frame);
Image paint_door_key(const Style& style, int frame);

}  // namespace rockfall::art
