// The crumbs, dust, sparks and flames that particles are drawn with.
#pragma once

#include <cstdint>

#include "art/cave/sprites/palette.hpp"

namespace rockfall::art {

enum class Speck : std::uint8_t {
  crumb,
  chip,
  dust,
  sparkle,
  star,
  confetti,
  flame,
  burst,
  shock,
  flash
};
// The frame is a `Speck`. It fills its cell, to be stretched to size.
Image paint_speck(const Style& style, int frame);

}  // namespace rockfall::art
