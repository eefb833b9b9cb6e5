// The size and look of the tiles in a drawn menu. Lengths are in units.
#pragma once

#include "art/ui/painter.hpp"
#include "menus/menu.hpp"

namespace rockfall::app {

struct TileLayout {
  Box frame;  // The room for its picture, whether or not that has been painted.
  Box picture;
  Box badges;
  Box label;
  Box note;
};

float tile_height(const TileGrid& grid, float width);
TileLayout lay_out_tile(const art::Painter& painter, const TileGrid& grid, const Control& tile,
                        Box box);

// The caller draws the picture between these two, and the badges' picture after them.
void draw_tile(art::Painter& painter, const TileGrid& grid, const Control& tile, Box box,
               bool focused);
void draw_badge_plate(art::Painter& painter, const Control& tile, Box badges);

// The gap in which a tile that is carried would land.
void draw_landing_place(art::Painter& painter, Box box);

// A tile of a map: only its name, on a plate at the foot of the box.
void draw_place_on_map(art::Painter& painter, const Control& tile, Box box, bool focused);

}  // namespace rockfall::app
