#include "art/editor/swatch.hpp"

#include "art/editor/badges.hpp"

namespace rockfall::art {

void draw_swatch(Painter& painter, Tile tile, bool disguised, Box box) {
  painter.tile(tile, box.centre(), box.width);
  draw_heading(painter, tile, box);
  if (disguised) {
    draw_disguise(painter, box);
  }
}

}  // namespace rockfall::art
