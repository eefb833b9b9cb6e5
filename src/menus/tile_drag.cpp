#include "menus/tile_drag.hpp"

#include <algorithm>

#include "art/maths.hpp"

namespace rockfall::app {

void TileDrag::aim(const MenuLayout& layout, const TileGrid& grid, float scroll) {
  const int last = std::max(0, grid.total - 1);
  const float y = std::max(0.0F, std::min(at.y - layout.window.y, layout.window.height)) + scroll;
  const int row =
      std::clamp(art::floored((y - layout.list_row.y) / layout.list_pitch), 0, last / grid.columns);
  const float across = art::ramp(layout.list_row.x, layout.list_row.right(), at.x);
  const int column = std::min(art::floored(across * art::real(grid.columns)), grid.columns - 1);
  move.to = std::min((row * grid.columns) + column, last);
}

float TileDrag::pull(Box window, Duration elapsed) const {
  constexpr float reach = 48;
  constexpr float top_speed = 900;  // In a second.
  const float share = art::ramp(window.bottom() - reach, window.bottom(), at.y) -
                      art::ramp(window.y + reach, window.y, at.y);
  return share * top_speed * elapsed.seconds();
}

int TileDrag::shifted(int place) const {
  const int without = place > move.from ? place - 1 : place;
  return without >= move.to ? without + 1 : without;
}

}  // namespace rockfall::app
