// The later creatures of a classic cave. Each takes a `figure_frame`.
#pragma once

#include "art/cave/sprites/palette.hpp"

namespace rockfall::art {

Image paint_ember_fly(const Style& style, int frame);
Image paint_moth(const Style& style, int frame);
Image paint_stonefly(const Style& style, int frame);
Image paint_dragonfly(const Style& style, int frame);
Image paint_biter(const Style& style, int frame);
// The element that is called a ghost, and not the ghost of an earlier run.
Image paint_spectre(const Style& style, int frame);
Image paint_cow(const Style& style, int frame);
Image paint_skeleton(const Style& style, int frame);

}  // namespace rockfall::art
