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
  // False if the last frame left some edges for the next.
  [[nodiscard]] bool settled() const { return touch_ups_left_ >= 0; }

 private:
  // A cell whose neighbour has changed is only `stale`, and its edges can wait for a frame or two.
  enum class Paint : std::uint8_t { missing, stale, good };

  // A square of cells in one texture.
  struct Chunk {
    TextureId texture = no_texture;
    Point first;
    // Both grids include a ring of neighbouring cells. They are empty while the texture is unused.
    Grid<Ground> seen;
    Grid<Paint> paint;
  };

  Chunk& chunk_at(Canvas& canvas, Point first, Rect on_screen);
  static void note_changes(Chunk& chunk, const Grid<Tile>& tiles);
  void repaint(Canvas& canvas, Chunk& chunk, const Grid<Tile>& tiles, Rect on_screen);

  Materials materials_;
  Size cave_;
  int span_ = 1;            // Cells along a chunk's side.
  int touch_ups_left_ = 0;  // Stale cells that may still be painted in this frame.
  std::vector<Chunk> chunks_;
};

}  // namespace rockfall::art
