// A small map of a cave that does not fit the screen: its diamonds, its exit and the part in view.
#pragma once

#include "art/ui/painter.hpp"
#include "cave/view.hpp"

namespace rockfall::art {

class SmallMap {
 public:
  // Draws it as large as fits the room, which is in units. `in_view` is in cells.
  void draw(Painter& painter, Box room, const View& view, Box in_view);

 private:
  // Repaints the cells that have changed, each as a square of `dot` pixels.
  void update(Canvas& canvas, const Grid<Tile>& tiles, int dot, const Theme& theme);

  TextureId texture_ = no_texture;
  Grid<Colour> painted_;
  int dot_ = 0;
};

}  // namespace rockfall::art
