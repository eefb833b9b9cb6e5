#include "art/cave/sprite_placer.hpp"

#include "art/cave/sprites/lights.hpp"

namespace rockfall::art {
namespace {

// Stretching blends the outermost pixels with what lies beside them in the atlas.
Sprite inner_part(Sprite sprite) {
  sprite.source = rect_of(box_of(sprite.source).grown(-1));
  return sprite;
}

}  // namespace

void SpritePlacer::put(Look look, Vec place, float opacity, Blend blend) {
  if (!look) {
    return;
  }
  const PaintedSprite& painted = sprites_.sprite(look);
  const float scale = real(shot_.cell) / real(painted.cell);
  const int margin = (painted.side - painted.cell) / 2;
  const Vec corner = vec_of(shot_.corner_of(place)) - (vec_of({margin, margin}) * scale);
  const float side = real(painted.side) * scale;
  draw(painted, {corner.x, corner.y, side, side}, opacity, blend);
}

void SpritePlacer::put_sized(Look look, Vec place, float width, float opacity, Blend blend) {
  const Vec middle = shot_.middle_of(place);
  draw(sprites_.sprite(look), Box{middle.x, middle.y, 0, 0}.grown(width * real(shot_.cell) / 2),
       opacity, blend);
}

void SpritePlacer::draw(const PaintedSprite& painted, Box square, float opacity, Blend blend) {
  const float scale = square.width / real(painted.side);
  const Rect part = painted.sprite.source;
  canvas_.stretch(painted.sprite,
                  rect_of({square.x + (real(painted.corner.x) * scale),
                           square.y + (real(painted.corner.y) * scale), real(part.width) * scale,
                           real(part.height) * scale}),
                  opacity, blend);
}

void SpritePlacer::cover(Look look, float opacity) {
  canvas_.stretch(inner_part(sprites_.sprite(look).sprite), shot_.area, opacity);
}

void SpritePlacer::spotlight(Vec place, float width, float opacity) {
  const Vec middle = shot_.middle_of(place);
  const Rect pool = rect_of(Box{middle.x, middle.y, 0, 0}.grown(width * real(shot_.cell) / 2));
  canvas_.stretch(inner_part(sprites_.sprite({paint_spotlight}).sprite), pool, opacity);
  canvas_.fill_around(pool, shot_.area, faded(outline_ink, opacity));
}

}  // namespace rockfall::art
