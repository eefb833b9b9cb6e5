// A tile of a drawn list while the pointer carries it to another place. Lengths are in units.
#pragma once

#include "cave/time.hpp"
#include "menus/drawn_menu_layout.hpp"

namespace rockfall::app {

struct TileDrag {
  Control tile;  // A copy, since the menu drops the tiles that scroll far out of view.
  TileMove move;
  Vec grip;  // From the tile's corner to the pointer.
  Vec at;    // The pointer, on the screen.

  // Sets `move.to` to the place that is under the pointer, or is nearest to it in view.
  void aim(const MenuLayout& layout, const TileGrid& grid, float scroll);
  // How far down the list should scroll in that time, because the pointer is near an edge.
  [[nodiscard]] float pull(Box window, Duration elapsed) const;
  // Where the tile from another place stands meanwhile, to leave a gap at `move.to`.
  [[nodiscard]] int shifted(int place) const;
};

}  // namespace rockfall::app
