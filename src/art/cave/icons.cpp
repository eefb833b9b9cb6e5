#include "art/cave/icons.hpp"

#include "art/cave/picture.hpp"
#include "art/cave/sprites/miner.hpp"
#include "art/cave/things.hpp"

namespace rockfall::art {

Image icon_of(Thing thing, int pixels, bool high_contrast) {
  if (pixels < 1) {
    return {};
  }
  Style style{pixels, palette_for(1, high_contrast)};
  style.palette.texture = 0;  // No halo, which the icon's edge would cut.
  if (thing == Thing::miner) {
    return paint_miner_head(style, 0);
  }
  const Look look = look_of({.tile = {thing, Direction::up}, .exit_open = true});
  if (!look) {
    return picture_of({.tiles = Grid<Tile>({1, 1}, {thing})}, pixels, 1, high_contrast);
  }
  const Image sprite = look.paint(style, look.frame);
  const int margin = (sprite.width() - pixels) / 2;
  Image icon({pixels, pixels});
  for (const Point pixel : icon.points()) {
    icon[pixel] = sprite[pixel + Point{margin, margin}];
  }
  return icon;
}

}  // namespace rockfall::art
