// The firefly, seen from above.
#pragma once

#include "art/cave/sprites/palette.hpp"

namespace rockfall::art {

inline constexpr int firefly_frames = 4;

// The frame is the quarter turns from facing up times `firefly_frames`, plus the wing beat.
Image paint_firefly(const Style& style, int frame);

}  // namespace rockfall::art
