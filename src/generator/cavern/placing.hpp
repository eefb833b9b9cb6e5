// Puts set pieces into a cave.
#pragma once

#include "generator/cavern/pieces.hpp"
#include "generator/common/site.hpp"

namespace rockfall::generator {

// Reserves the piece, and a lining around its doors and pockets.
void place_at(Site& site, Piece piece, Point corner);

// Looks for the place that breaks the fewest walls, facing either way. Returns false if it finds no
// room.
bool place_somewhere(Site& site, Piece piece);

}  // namespace rockfall::generator
