// Keeps a cave's sprites in one style, each cut down to what it covers.
#pragma once

#include <unordered_map>

#include "art/atlas.hpp"
#include "art/cave/paint_budget.hpp"
#include "art/cave/things.hpp"

namespace rockfall::art {

struct PaintedSprite {
  Sprite sprite;
  Point corner;  // Of that part, in the whole square that was painted.
  int side = 1;  // Of the square.
  int cell = 1;  // The size of a cell that it was painted for.
};

class SpriteCache {
 public:
  // Call this first in each frame that uses the cache. It drops the sprites of any other style.
  void begin(const Style& style);
  // Null if it has not been painted.
  [[nodiscard]] const PaintedSprite* find(Look look) const;
  // The sprite must not have been painted yet.
  const PaintedSprite& paint(Canvas& canvas, Look look, PaintBudget& budget);

 private:
  struct Shelf {
    void clear(int cell);

    Atlas atlas;
    std::unordered_map<std::uint64_t, PaintedSprite> sprites;
  };

  Style style_;
  Shelf others_;
  Shelf miner_;  // It has the most poses, and takes no colour from the cave, so it outlasts a cave.
};

}  // namespace rockfall::art
