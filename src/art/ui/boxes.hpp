// Lays things out by cutting strips off a box.
#pragma once

#include "base/pixels.hpp"

namespace rockfall::art {

// Each returns the strip and leaves the rest in `box`.
Box cut_left(Box& box, float width);
Box cut_right(Box& box, float width);
Box cut_top(Box& box, float height);
Box cut_bottom(Box& box, float height);

Box centred(Vec centre, float width, float height);
Box inset(Box box, float sideways, float vertically);
Box scaled(Box box, float factor);
// One of `count` equal parts side by side, with gaps between them.
Box column_of(Box box, int position, int count, float gap);

}  // namespace rockfall::art
