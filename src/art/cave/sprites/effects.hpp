// Lights, specks and markers.
#pragma once

#include "art/cave/palette.hpp"

namespace rockfall::art {

enum class Glow : std::uint8_t { lamp, firefly, exit, danger, magic };
// The frame is a `Glow`. To be added to what is under it.
Image paint_glow(const Style& style, int frame);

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

enum class Ring : std::uint8_t { miner, killer, exit };
// The frame is a `Ring`. It goes round a cell.
Image paint_ring(const Style& style, int frame);

// These two are small, to be stretched. The spotlight is clear in the middle and `outline_ink` at
// its edges; the sunburst's frame turns its rays.
Image paint_spotlight(const Style& style, int frame);
inline constexpr int sunburst_frames = 12;
Image paint_sunburst(const Style& style, int frame);

inline constexpr int arrow_angles = 32;
// Points to the exit. The frame is the angle, clockwise from the right.
Image paint_arrow(const Style& style, int frame);

}  // namespace rockfall::art
