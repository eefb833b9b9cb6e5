// What lives or oozes in a classic cave: butterflies, amoeba, slime, acid, lava and water.
#pragma once

#include "art/cave/sprites/palette.hpp"
#include "cave/geometry.hpp"

namespace rockfall::art {

// Each of these loops through this many beats.
inline constexpr int life_beats = 8;

// The bit that says that the neighbour one `step` away is of the same kind.
constexpr int neighbour_bit(Point step) {
  const int place = ((step.y + 1) * 3) + step.x + 1;
  return 1 << (place > 4 ? place - 1 : place);
}

Image paint_butterfly(const Style& style, int beat);
// The frame is the bits of its like neighbours times `life_beats`, plus the beat. Cells join up at
// the same beat.
Image paint_amoeba(const Style& style, int frame);
Image paint_slime(const Style& style, int frame);
Image paint_second_amoeba(const Style& style, int frame);
Image paint_lava(const Style& style, int frame);
Image paint_water(const Style& style, int frame);
Image paint_acid(const Style& style, int beat);
// Water that has filled this many eighths of its cell.
Image paint_welling_water(const Style& style, int eighths);

}  // namespace rockfall::art
