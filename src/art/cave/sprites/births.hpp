// Blasts, and the things that take shape in them. The frame is the stage, from 1.
#pragma once

#include "art/cave/sprites/palette.hpp"

namespace rockfall::art {

Image paint_explosion(const Style& style, int stage);
// The cold blast of a ghost, or of the second amoeba.
Image paint_vapour(const Style& style, int stage);
Image paint_new_diamond(const Style& style, int stage);
Image paint_new_boulder(const Style& style, int stage);
Image paint_new_steel(const Style& style, int stage);
Image paint_new_clock(const Style& style, int stage);
Image paint_hatching(const Style& style, int stage);

}  // namespace rockfall::art
