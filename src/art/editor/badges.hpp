// Small marks that tell an author what a thing in a still cave will do.
#pragma once

#include "art/ui/painter.hpp"
#include "cave/view.hpp"

namespace rockfall::art {

// Each badge is drawn over a cell, whose box is given in units.

// Shows which way a creature will set off. It draws nothing for any other thing.
void draw_heading(Painter& painter, Tile tile, Box cell);
// Shows that a thing will look like another in play.
void draw_disguise(Painter& painter, Box cell);

}  // namespace rockfall::art
