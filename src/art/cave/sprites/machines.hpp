// The machines and tools of a classic cave. Each takes a `figure_frame`.
#pragma once

#include "art/cave/sprites/palette.hpp"

namespace rockfall::art {

Image paint_teleporter(const Style& style, int frame);
Image paint_replicator(const Style& style, int frame);
Image paint_belt(const Style& style, int frame);
Image paint_spout(const Style& style, int frame);
Image paint_pot(const Style& style, int frame);
Image paint_launcher(const Style& style, int frame);
Image paint_rocket(const Style& style, int frame);
Image paint_hammer(const Style& style, int frame);

}  // namespace rockfall::art
