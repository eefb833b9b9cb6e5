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
  if (look) {
    const Sprite sprite = sprites_.get(canvas_, look);
    const int margin = (sprite.source.width - shot_.cell) / 2;
    canvas_.draw(sprite, shot_.corner_of(place) - Point{margin, margin}, opacity, blend);
  }
}

void SpritePlacer::put_sized(Look look, Vec place, float width, float opacity, Blend blend) {
  const Vec middle = shot_.middle_of(place);
  const Box box = Box{middle.x, middle.y, 0, 0}.grown(width * real(shot_.cell) / 2);
  canvas_.stretch(sprites_.get(canvas_, look), rect_of(box), opacity, blend);
}

void SpritePlacer::cover(Look look, float opacity) {
  canvas_.stretch(inner_part(sprites_.get(canvas_, look)), shot_.area, opacity);
}

void SpritePlacer::spotlight(Vec place, float width, float opacity) {
  const Vec middle = shot_.middle_of(place);
  const Rect pool = rect_of(Box{middle.x, middle.y, 0, 0}.grown(width * real(shot_.cell) / 2));
  canvas_.stretch(inner_part(sprites_.get(canvas_, {paint_spotlight})), pool, opacity);
  canvas_.fill_around(pool, shot_.area, faded(outline_ink, opacity));
}

}  // namespace rockfall::art
