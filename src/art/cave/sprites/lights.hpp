// Light and shade: the soft pictures that lie over a cave.
#pragma once

#include <cstdint>

#include "art/cave/sprites/palette.hpp"

namespace rockfall::art {

inline constexpr Colour lamplight = rgb(0xFFD088);
inline constexpr Colour firelight = rgb(0xFF7A20);
inline constexpr Colour exit_light = rgb(0x5CFF9A);
inline constexpr Colour danger_light = rgb(0xFF3038);
inline constexpr Colour gem_light = rgb(0x9CF2FF);
inline constexpr Colour lamplit_edge = rgb(0xFFF2C8);

enum class Glow : std::uint8_t { lamp, firefly, exit, danger, magic };
// The frame is a `Glow`. The picture is meant to be added to what is under it.
Image paint_glow(const Style& style, int frame);

// The distance in cells from the middle of the beam to each end.
inline constexpr float beam_reach = 1.3F;
// The light of the helmet's lamp, to be added to what is under it. Frame 1 shines to the left.
Image paint_lamp_beam(const Style& style, int frame);

// These two are small, to be stretched. The spotlight is clear in the middle and `outline_ink` at
// its edges; the sunburst's frame turns its rays.
Image paint_spotlight(const Style& style, int frame);
inline constexpr int sunburst_frames = 12;
Image paint_sunburst(const Style& style, int frame);

// The haze is clear in the middle and dense at the edges. It is stretched over the cave.
Image paint_haze(const Style& style, int frame);

}  // namespace rockfall::art
