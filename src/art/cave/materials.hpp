// The textures that the ground is cut from, made once for a style. They repeat without a seam.
#pragma once

#include <array>

#include "art/cave/palette.hpp"

namespace rockfall::art {

inline constexpr int brick_patterns = 4;

struct Materials {
  Style style;
  Size period;  // In cells.
  Image earth;
  Grid<std::uint8_t> bulge;  // High in the middle of a clod, so that earth breaks between clods.
  Image tunnel;
  Image steel;
  std::array<Image, brick_patterns> bricks;
};

// A cave smaller than the usual period gets smaller textures, which are quicker to make.
Materials materials_for(const Style& style, Size cave);

}  // namespace rockfall::art
