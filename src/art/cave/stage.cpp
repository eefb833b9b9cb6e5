#include "art/cave/stage.hpp"

#include <bit>

namespace rockfall::art {

void Stage::put(Look look, Vec place, float opacity, Blend blend) {
  if (look) {
    const Sprite sprite = sprite_for(look);
    const int margin = (sprite.source.width - shot_.cell) / 2;
    canvas_.draw(sprite, shot_.corner_of(place) - Point{margin, margin}, opacity, blend);
  }
}

void Stage::put_sized(Look look, Vec place, float width, float opacity, Blend blend) {
  const Vec middle = shot_.middle_of(place);
  const Box box = Box{middle.x, middle.y, 0, 0}.grown(width * real(shot_.cell) / 2);
  canvas_.stretch(sprite_for(look), rounded(box), opacity, blend);
}

void Stage::cover(Look look, float opacity) {
  // Stretching blends the outermost pixels with what lies beside them in the atlas.
  Sprite sprite = sprite_for(look);
  sprite.source = rounded(box_of(sprite.source).grown(-1));
  canvas_.stretch(sprite, shot_.area, opacity);
}

Sprite Stage::sprite_for(Look look) {
  constexpr unsigned frame_bits = 12;
  const std::uint64_t painter = std::bit_cast<std::uintptr_t>(look.paint);
  const std::uint64_t key = (painter << frame_bits) + static_cast<std::uint64_t>(look.frame);
  return atlas_.get(canvas_, key, [&] { return look.paint(style_, look.frame); });
}

}  // namespace rockfall::art
