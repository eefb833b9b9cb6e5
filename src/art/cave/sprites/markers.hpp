// The rings and the arrow that point things out.
#pragma once

#include <cstdint>

#include "art/cave/sprites/palette.hpp"

namespace rockfall::art {

enum class Ring : std::uint8_t { miner, killer, exit };
// In cells: how far a ring's sprite reaches outside its cell, and its whole width.
inline constexpr float ring_margin = 0.55F;
inline constexpr float ring_width = 1 + (2 * ring_margin);
// The frame is a `Ring`. It goes round a cell.
Image paint_ring(const Style& style, int frame);

inline constexpr int arrow_angles = 32;
// Points to the exit. The frame is the angle, clockwise from the right.
Image paint_arrow(const Style& style, int frame);

}  // namespace rockfall::art
