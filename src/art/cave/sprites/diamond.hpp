// Diamonds, at rest and as a danger.
#pragma once

#include "art/cave/sprites/palette.hpp"

namespace rockfall::art {

inline constexpr int diamond_frames = 9;

// Frame 0 is still, and in the rest a glint crosses the stone.
Image paint_diamond(const Style& style, int frame);
// This diamond is red hot and drawn to a spike, for rules in which a falling diamond kills.
Image paint_deadly_diamond(const Style& style, int frame);

}  // namespace rockfall::art
