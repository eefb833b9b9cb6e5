// The later things that fall, rise or roll. Each takes a `figure_frame`.
#pragma once

#include "art/cave/sprites/palette.hpp"

namespace rockfall::art {

// For these two, the beat is how far it has rolled.
Image paint_mega_boulder(const Style& style, int frame);
Image paint_dirt_ball(const Style& style, int frame);
Image paint_chasing_boulder(const Style& style, int frame);
// These two face against gravity.
Image paint_flying_boulder(const Style& style, int frame);
Image paint_flying_diamond(const Style& style, int frame);
Image paint_nut(const Style& style, int frame);
Image paint_nitro(const Style& style, int frame);
Image paint_loose_dirt(const Style& style, int frame);
Image paint_bubble(const Style& style, int frame);

}  // namespace rockfall::art
