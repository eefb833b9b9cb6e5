// The broad shade that lies over the ground, and mixing that is quick enough for every pixel of it.
#pragma once

#include <bit>
#include <span>

#include "art/image.hpp"
#include "base/assert.hpp"
#include "base/pixels.hpp"

namespace rockfall::art {

// Like `mix`, with an opaque result and no clamping. `part` is out of 256. Two channels share each
// multiplication.
inline Colour blended_by(Colour from, Colour to, std::uint32_t part) {
  ROCKFALL_SLOW_ASSERT(part <= 256);
  constexpr std::uint32_t alternate = 0x00FF00FF;
  constexpr auto opaque = std::bit_cast<std::uint32_t>(rgb(0));
  const auto start = std::bit_cast<std::uint32_t>(from);
  const auto end = std::bit_cast<std::uint32_t>(to);
  const auto pair = [&](unsigned shift) {
    return (((start >> shift) & alternate) * (256 - part)) + (((end >> shift) & alternate) * part);
  };
  return std::bit_cast<Colour>(((pair(0) >> 8U) & alternate) | (pair(8) & ~alternate) | opaque);
}

inline Colour blended(Colour from, Colour to, float share) {
  ROCKFALL_SLOW_ASSERT(share >= 0 && share <= 1);
  return blended_by(from, to, static_cast<std::uint32_t>(static_cast<int>(share * 256)));
}

// The ground is lit from above and a little to the left.
inline constexpr Vec towards_light{-0.45F, -0.89F};

inline constexpr Colour gloom_colour = rgb(0x0A0616);

inline Colour shaded(Colour colour, float share) {
  return blended(colour, gloom_colour, share);
}

// Shades a row of pixels, by a share that goes evenly from `left` to `right`.
void shade_row(std::span<Colour> pixels, float left, float right);

// The share of shade at the top left corner of a cell, in the cave and in the bedrock round it.
float gloom_inside(Point at, Size cave);
float gloom_outside(Point at, Size cave);

}  // namespace rockfall::art
