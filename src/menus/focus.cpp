#include "menus/focus.hpp"

#include <algorithm>

namespace rockfall::app {
namespace {

// The bar's primary action, or else its first.
int way_into_bar(const Menu& menu, ControlRange bar) {
  for (int position = bar.start; position < bar.end(); ++position) {
    if (menu.controls[position].primary) {
      return position;
    }
  }
  return bar.start;
}

// This may be just outside the tiles.
int tile_above_or_below(const Menu& menu, ControlRange tiles, int sign) {
  const int columns = menu.grid.columns;
  const int last_row = (tiles.count - 1) / columns;
  const int tile = menu.focus - tiles.start;
  const int row = (tile / columns) + sign;
  if (row < 0 || row > last_row) {
    return row < 0 ? tiles.start - 1 : tiles.end();
  }
  const auto indent_of = [&](int some_row) {
    return some_row == last_row ? menu.grid.last_row_indent : 0;
  };
  const int column = std::max(0, (tile % columns) + indent_of(tile / columns) - indent_of(row));
  return tiles.start + std::min((row * columns) + column, tiles.count - 1);
}

}  // namespace

int focus_towards(const Menu& menu, Direction direction) {
  const Point way = offset(direction);
  const ControlRange tiles = range_of(menu, Placement::tile);
  const ControlRange bar = range_of(menu, Placement::bar);
  const bool is_list = menu.grid.total > 0;
  const int count = static_cast<int>(menu.controls.size());
  int next = menu.focus + way.x + way.y;
  if (tiles.contains(menu.focus) && way.y != 0) {
    next = tile_above_or_below(menu, tiles, way.y);
  } else if (tiles.contains(menu.focus) && is_list && bar.count > 0) {
    const int column = ((menu.focus - tiles.start) % menu.grid.columns) + way.x;
    if (column < 0 || column == menu.grid.columns || next == tiles.end()) {
      return way_into_bar(menu, bar);
    }
  } else if (bar.contains(menu.focus) && way.y != 0) {
    next = way.y < 0 ? bar.start - 1 : count;
  }
  next = (next + count) % count;
  if (bar.contains(next) && way.y != 0) {
    return way_into_bar(menu, bar);
  }
  const bool enters_list = is_list && tiles.contains(next) && !tiles.contains(menu.focus);
  const bool at_its_start = next == tiles.start && menu.grid.first == 0;
  return enters_list && !at_its_start ? middle_tile(menu) : next;
}

int middle_tile(const Menu& menu) {
  return range_of(menu, Placement::tile).start + menu.grid.middle - menu.grid.first;
}

}  // namespace rockfall::app
