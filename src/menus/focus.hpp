// Where a menu's focus goes when the player presses a direction.
#pragma once

#include "cave/geometry.hpp"
#include "menus/menu.hpp"

namespace rockfall::app {

// Up and down go by rows among tiles, and the bar is one row. Left and right go through the
// controls in order, but from either side of a list they lead to the bar, however long the list is.
int focus_towards(const Menu& menu, Direction direction);

// The position of the tile in the middle of a list's view.
int middle_tile(const Menu& menu);

}  // namespace rockfall::app
