#include "art/cave/icons.hpp"

#include "art/cave/picture.hpp"
#include "art/cave/sprites/diamond.hpp"
#include "art/cave/things.hpp"
#include "art/shape.hpp"

namespace rockfall::art {

Image diamond_icon(int pixels, bool high_contrast) {
  if (pixels < 1) {
    return {};
  }
  Style style{pixels, palette_for(1, high_contrast)};
  style.palette.texture = 0;  // No halo, which the icon's edge would cut.
  const Image sprite = paint_diamond(style, 0);
  const int margin = (sprite.width() - pixels) / 2;
  Image icon({pixels, pixels});
  for (const Point pixel : icon.points()) {
    icon[pixel] = sprite[pixel + Point{margin, margin}];
  }
  return icon;
}

Image tile_icon(Tile tile, int pixels, bool high_contrast) {
  if (pixels < 1) {
    return {};
  }
  // The ground is given neighbours of its own kind, so that it fills its cell.
  const bool ground = ground_under(tile) != Ground::tunnel;
  View view{.tiles = Grid<Tile>({3, 3}, ground && tile.thing != Thing::exit ? tile : Tile{})};
  view.tiles[{1, 1}] = tile;
  view.status.exit_open = true;
  const Image square = picture_of_cell(view, {1, 1}, pixels, high_contrast);
  Image middle({pixels, pixels});
  fill_shaded(middle, rounded_box({0, 0, 1, 1}, 0.2F), real(pixels), [&](Vec at) {
    return square.value_or({floored(at.x * real(pixels)), floored(at.y * real(pixels))}, {});
  });
  return middle;
}

}  // namespace rockfall::art
