// Keeps the ground that is on screen in textures, and repaints only the cells that change.
#pragma once

#include <vector>

#include "art/canvas.hpp"
#include "art/cave/camera.hpp"
#include "art/cave/ground.hpp"

namespace rockfall::art {

class Terrain {
 public:
  // Covers all of the shot's area.
  void draw(Canvas& canvas, const Grid<Tile>& tiles, const Style& style, const Shot& shot);

 private:
  // A square of cells in one texture.
  struct Chunk {
    TextureId texture = no_texture;
    Point first;
    Grid<Ground> painted;  // With a ring of neighbours. Empty if the texture holds nothing of use.
  };

  Chunk& chunk_at(Canvas& canvas, Point first, Rect on_screen);
  Rect note_changes(Chunk& chunk, const Grid<Tile>& tiles) const;
  void repaint(Canvas& canvas, const Chunk& chunk, const Grid<Tile>& tiles, Rect cells) const;

  Materials materials_;
  Size cave_;
  int span_ = 1;  // Cells along a chunk's side.
  std::vector<Chunk> chunks_;
};

}  // namespace rockfall::art
