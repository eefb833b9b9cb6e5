#include "art/cave/icons.hpp"

#include "art/cave/sprites/diamond.hpp"

namespace rockfall::art {

Image diamond_icon(int pixels, bool high_contrast) {
  if (pixels < 1) {
    return {};
  }
  Style style{pixels, palette_for(1, high_contrast)};
  style.palette.texture = 0;  // No halo, which the icon's edge would cut.
  const Image sprite = paint_diamond(style, 0);
  const int margin = (sprite.width() - pixels) / 2;
  Image icon({pixels, pixels});
  for (const Point pixel : icon.points()) {
    icon[pixel] = sprite[pixel + Point{margin, margin}];
  }
  return icon;
}

}  // namespace rockfall::art
