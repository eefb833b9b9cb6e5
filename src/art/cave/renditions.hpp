// A cave's ground and sprites at the few sizes of cell that are in use, painted within a budget.
//
// Painting a screenful takes many frames' time. So each frame paints a share of the size that is
// wanted, and shows whatever that lacks from another size, stretched. The last resort is a draft
// with tiny cells, which costs so little that it is painted on demand. Nothing is ever missing, and
// a new cave comes into focus within a few frames.
#pragma once

#include <array>
#include <span>

#include "art/cave/sprite_cache.hpp"
#include "art/cave/terrain.hpp"

namespace rockfall::art {

class Renditions {
 public:
  // Call this first in each frame. `tiles` must last until the frame has been drawn.
  void begin(Canvas& canvas, const Grid<Tile>& tiles, const Style& wanted, PaintWork budget);

  // Covers the shot's area, whatever the size of its cell.
  void draw_ground(const Shot& shot);
  const PaintedSprite& sprite(Look look);

  // Call these after drawing, with what is left of the budget. Each returns whether it is finished.
  // The first paints what is still stretched or stale in the shot, which has the wanted cell.
  bool sharpen(const Shot& shot);
  // The second paints the ground in and round a shot that is to come, and then those sprites.
  bool paint_ahead(const Shot& shot, std::span<const Look> looks);

 private:
  struct Rendition {
    Style style;
    Terrain terrain;
    SpriteCache sprites;
    int last_used = 0;  // As `frame_` counts.
  };

  Rendition& at_size(int cell);
  Rendition& take_up(Rendition& rendition, int cell);
  Rendition& draft();
  // Paints them all, even if that overspends the budget.
  void paint_at_once(Rendition& rendition, Rect cells, Terrain::Paint state);
  // Paints the cells that it lacks, if that is no more than so much work.
  bool makes_ready(Rendition& rendition, Rect cells, PaintWork most);

  Canvas* canvas_ = nullptr;
  const Grid<Tile>* tiles_ = nullptr;
  Palette palette_;
  PaintBudget budget_;
  int frame_ = 0;
  std::array<Rendition, 3> sizes_;  // For the opening, for play and for the result.
  Rendition draft_;
  Rendition* wanted_ = sizes_.data();
  const Rendition* shown_ = nullptr;  // Whose ground was last drawn.
  int sprites_painted_ = 0;           // In this frame.
  bool stretched_a_sprite_ = false;
};

}  // namespace rockfall::art
