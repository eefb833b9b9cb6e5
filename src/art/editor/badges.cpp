#include "art/editor/badges.hpp"

#include "art/cave/sprites/palette.hpp"
#include "art/cave/things.hpp"
#include "art/maths.hpp"
#include "art/ui/boxes.hpp"

namespace rockfall::art {

void draw_heading(Painter& painter, Tile tile, Box cell) {
  constexpr float share = 0.5F;
  constexpr float reach = 0.32F;
  if ((kills_by_touch(tile.thing) || tile.thing == Thing::biter || tile.thing == Thing::cow) &&
      is_straight(tile.facing)) {
    const float side = cell.width * share;
    const Vec at = cell.centre() + (vec_of(offset(tile.facing)) * (cell.width * reach));
    painter.plate(centred(at, side, side), {outline_ink, side});
    painter.symbol(chevron_for(tile.facing), at, side, pure_white);
  }
}

void draw_disguise(Painter& painter, Box cell) {
  const float side = cell.width / 3;
  painter.plate({cell.right() - side, cell.y, side, side},
                {painter.theme().accent, side, outline_ink, 1});
}

}  // namespace rockfall::art
