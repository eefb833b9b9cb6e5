// Small marks that tell an author what a thing in a still cave will do.
#pragma once

#include "art/ui/painter.hpp"
#include "cave/view.hpp"

namespace rockfall::art {

// Each goes over a cell, which is given in units.

// Which way a fly sets off. Other things have none.
void draw_heading(Painter& painter, Tile tile, Box cell);
// That a thing looks like another in play.
void draw_disguise(Painter& painter, Box cell);

}  // namespace rockfall::art
