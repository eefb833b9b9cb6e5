// Boulders: chiselled stones that turn under a fixed light.
#pragma once

#include "art/cave/sprites/palette.hpp"

namespace rockfall::art {

inline constexpr int boulder_kinds = 7;
inline constexpr int boulder_angles = 16;

// The frame is the kind times `boulder_angles`, plus the angle.
Image paint_boulder(const Style& style, int frame);

}  // namespace rockfall::art
