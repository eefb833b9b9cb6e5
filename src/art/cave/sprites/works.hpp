// What is built into a classic cave: its entrance, its special walls and its switches.
#pragma once

#include "art/cave/sprites/palette.hpp"

namespace rockfall::art {

inline constexpr int works_beats = 8;

Image paint_entrance(const Style& style, int beat);
// Frame 0 shows it idle, and the next `works_beats` frames show it milling.
Image paint_magic_wall(const Style& style, int frame);

// A growing wall's frame is a sum of these.
inline constexpr int grows_sideways = 1;
inline constexpr int grows_upright = 2;
inline constexpr int made_of_steel = 4;
Image paint_growing_wall(const Style& style, int frame);

// In frame 1 the switch has been thrown.
Image paint_fly_switch(const Style& style, int frame);
Image paint_wall_switch(const Style& style, int frame);
// Gravel is drawn over earth, to show that it is the other kind of dirt.
Image paint_gravel(const Style& style, int pattern);

}  // namespace rockfall::art
