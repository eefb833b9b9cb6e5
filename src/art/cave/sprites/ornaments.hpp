// Small things that dress the ground. They are dim, so that none is taken for a thing in play.
#pragma once

#include "art/cave/sprites/palette.hpp"

namespace rockfall::art {

inline constexpr int ornament_kinds = 4;

// Each fills one cell, and its frame is its kind.
Image paint_fossil(const Style& style, int frame);
Image paint_floor_growth(const Style& style, int frame);
Image paint_roof_growth(const Style& style, int frame);
Image paint_bedrock_crystals(const Style& style, int frame);

}  // namespace rockfall::art
