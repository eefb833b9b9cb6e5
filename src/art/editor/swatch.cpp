#include "art/editor/swatch.hpp"

#include "art/cave/picture.hpp"
#include "art/cave/things.hpp"
#include "art/editor/badges.hpp"
#include "art/maths.hpp"
#include "art/shape.hpp"
#include "art/ui/sprite_key.hpp"

namespace rockfall::art {

void draw_swatch(Painter& painter, Tile tile, bool disguised, Box box) {
  const int pixels = painter.picture_side(box.width);
  const std::uint64_t key =
      sprite_key("swatch", {static_cast<int>(tile.thing), static_cast<int>(tile.facing),
                            int{tile.stage}, pixels, painter.high_contrast() ? 1 : 0});
  const auto paint = [&] {
    // The ground is given neighbours of its own kind, so that it fills its cell.
    const bool ground = ground_under(tile) != Ground::tunnel;
    View view{.tiles = Grid<Tile>({3, 3}, ground && tile.thing != Thing::exit ? tile : Tile{})};
    view.tiles[{1, 1}] = tile;
    view.status.exit_open = true;
    const Image all = picture_of(view, pixels, 1, painter.high_contrast());
    Image middle({pixels, pixels});
    const Shape outline = rounded_box({0, 0, 1, 1}, 0.2F);
    fill_shaded(middle, outline, real(pixels), [&](Vec at) {
      return all[{floored((at.x + 1) * real(pixels)), floored((at.y + 1) * real(pixels))}];
    });
    return middle;
  };
  painter.draw_centred(painter.sprite(key, paint), box.centre());
  draw_heading(painter, tile, box);
  if (disguised) {
    draw_disguise(painter, box);
  }
}

}  // namespace rockfall::art
