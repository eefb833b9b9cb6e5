// Keeps the ground near the screen in textures, and repaints only the cells that change.
#pragma once

#include <optional>
#include <vector>

#include "art/canvas.hpp"
#include "art/cave/camera.hpp"
#include "art/cave/ground.hpp"

namespace rockfall::art {

// Each `Rect` here is in cells, and may reach outside the cave.
class Terrain {
 public:
  // A cell whose neighbour has changed is only `stale`: it can be shown, and its edges can wait.
  enum class Paint : std::uint8_t { missing, stale, good };

  // Call this first in each frame that uses the terrain.
  void begin(const Style& style, Size cave);
  // About how much painting is needed before those cells can be shown. Nothing, if the materials
  // are not finished.
  std::optional<PaintWork> work_to_show(const Grid<Tile>& tiles, Rect cells);
  // Paints the materials, and then the cells that are in that state or a worse one. Returns whether
  // it got through them all.
  bool paint(Canvas& canvas, const Grid<Tile>& tiles, Rect cells, Paint state, PaintBudget& budget);
  // Covers the shot's area, in which no cell may be missing. It stretches to the shot's cell.
  void draw(Canvas& canvas, const Shot& shot);

 private:
  // A square of cells in one texture.
  struct Chunk {
    TextureId texture = no_texture;
    Point first;
    // Both grids include a ring of neighbouring cells. They are empty while the texture is unused.
    Grid<Ground> seen;
    Grid<Paint> paint;
    int last_used = 0;  // These two are as `frame_` counts.
    int last_compared = 0;
  };

  // The first cell of each chunk that those cells touch.
  [[nodiscard]] std::vector<Point> chunks_over(Rect cells) const;
  Chunk* find(Point first);
  Chunk& add_chunk(Canvas& canvas, Point first, PaintBudget& budget);
  void note_changes(Chunk& chunk, const Grid<Tile>& tiles) const;
  bool repaint(Canvas& canvas, Chunk& chunk, const Grid<Tile>& tiles, Rect cells, Paint state,
               PaintBudget& budget);

  Materials materials_;
  Size cave_;
  int span_ = 1;  // Cells along a chunk's side.
  int frame_ = 0;
  std::vector<Chunk> chunks_;
};

}  // namespace rockfall::art
