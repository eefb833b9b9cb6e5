// Puts sprites on the screen at places in the cave, for one frame.
#pragma once

#include "art/cave/camera.hpp"
#include "art/cave/renditions.hpp"

namespace rockfall::art {

class SpritePlacer {
 public:
  SpritePlacer(Canvas& canvas, Renditions& sprites, const Shot& shot)
      : canvas_(canvas), sprites_(sprites), shot_(shot) {}

  [[nodiscard]] const Shot& shot() const { return shot_; }

  // Draws the sprite to the scale of the shot. An empty look draws nothing.
  void put(Look look, Vec place, float opacity = 1, Blend blend = Blend::normal);
  // Stretches the sprite until it is `width` cells across.
  void put_sized(Look look, Vec place, float width, float opacity = 1, Blend blend = Blend::normal);
  // Stretches the sprite over all of the shot.
  void cover(Look look, float opacity);
  // Shades all of the shot but a pool round a place, `width` cells across.
  void spotlight(Vec place, float width, float opacity);

 private:
  // `square` is where all that was painted would go.
  void draw(const PaintedSprite& painted, Box square, float opacity, Blend blend);

  Canvas& canvas_;
  Renditions& sprites_;
  const Shot& shot_;
};

}  // namespace rockfall::art
