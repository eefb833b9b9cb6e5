// Keeps a cave's sprites in one style, painting each the first time it is wanted.
#pragma once

#include "art/atlas.hpp"
#include "art/cave/things.hpp"

namespace rockfall::art {

class SpriteCache {
 public:
  // Call this once a frame, before `get`. It drops the sprites that are no longer wanted.
  void begin(const Style& style);
  Sprite get(Canvas& canvas, Look look);

 private:
  Style style_;
  Atlas atlas_;
};

}  // namespace rockfall::art
