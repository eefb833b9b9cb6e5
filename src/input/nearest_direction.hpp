// The straight direction that is nearest to where a thumb or a stick points.
#pragma once

#include <cmath>

#include "base/pixels.hpp"
#include "cave/geometry.hpp"

namespace rockfall::input {

inline Direction nearest_direction(Vec offset, Direction present = Direction::none) {
  // The present direction is favoured by this factor, so that a thumb resting on a diagonal does
  // not flicker between two directions.
  constexpr float stickiness = 1.3F;
  float across = std::abs(offset.x);
  float along = std::abs(offset.y);
  if (present != Direction::none) {
    (is_sideways(present) ? across : along) *= stickiness;
  }
  if (across >= along) {
    return offset.x < 0 ? Direction::left : Direction::right;
  }
  return offset.y < 0 ? Direction::up : Direction::down;
}

}  // namespace rockfall::input
