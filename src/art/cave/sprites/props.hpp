// The loose objects of a classic cave.
#pragma once

#include "art/cave/sprites/palette.hpp"

namespace rockfall::art {

inline constexpr int clock_beats = 8;
inline constexpr int fuse_stages = 7;

Image paint_doll(const Style& style, int frame);
Image paint_gravestone(const Style& style, int frame);
Image paint_box(const Style& style, int frame);
Image paint_trapped_diamond(const Style& style, int frame);
Image paint_key(const Style& style, int frame);
Image paint_clock(const Style& style, int beat);
Image paint_sweet(const Style& style, int frame);
// Stage 0 is unlit. After that the fuse burns down, and the bomb reddens.
Image paint_bomb(const Style& style, int stage);

}  // namespace rockfall::art
