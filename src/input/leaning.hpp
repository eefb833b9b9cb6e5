// The straight direction that a thumb or a stick leans in.
#pragma once

#include <cmath>

#include "base/pixels.hpp"
#include "cave/geometry.hpp"

namespace rockfall::input {

inline Direction leaning(Vec offset, Direction present = Direction::none) {
  // How much further it must lean along the other axis before its direction changes, so that
  // resting on a corner does not flicker between two.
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
