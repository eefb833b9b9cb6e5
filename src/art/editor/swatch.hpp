// A thing as it looks in the cave, for the editor's palette.
#pragma once

#include "art/ui/painter.hpp"
#include "cave/view.hpp"

namespace rockfall::art {

// `box` is a square, in units.
void draw_swatch(Painter& painter, Tile tile, bool disguised, Box box);

}  // namespace rockfall::art
