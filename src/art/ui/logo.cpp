#include "art/ui/logo.hpp"

#include <algorithm>
#include <cmath>

#include "art/shape.hpp"

namespace rockfall::art {
namespace {

using Mask = Grid<std::uint8_t>;

// These lengths are in ems.
constexpr float outline_width = 0.055F;
constexpr float slab_depth = 0.085F;
constexpr float bevel_width = 0.018F;
constexpr float facet_width = 0.27F;

constexpr Colour shine = rgb(0xFFF8DC);
constexpr Colour ember = rgb(0xF07F24);
constexpr Colour slab_side = rgb(0x8A3B1C);

Mask mask_of(const Image& letters, int border) {
  Mask mask({letters.width() + (2 * border), letters.height()});
  for (const Point at : letters.points()) {
    mask[at + Point{border, 0}] = letters[at].alpha;
  }
  return mask;
}

void stamp(Mask& onto, const Mask& mask, Point shift) {
  for (const Point at : mask.points()) {
    if (mask[at] != 0 && onto.contains(at + shift)) {
      onto[at + shift] = std::max(onto[at + shift], mask[at]);
    }
  }
}

Mask extruded(Mask mask, int depth) {
  for (int done = 0; done < depth;) {
    const int step = std::min(done + 1, depth - done);
    stamp(mask, Mask(mask), {0, step});
    done += step;
  }
  return mask;
}

Mask outlined(const Mask& mask, float width) {
  Mask outline = mask;
  const Shape ring = circle({}, width);
  for (std::size_t i = 0; i < ring.size(); i += 2) {
    stamp(outline, mask,
          {static_cast<int>(std::lround(ring[i].x)), static_cast<int>(std::lround(ring[i].y))});
  }
  return outline;
}

// `place` is in ems from the left end of the baseline.
Colour gold_at(Vec place, const Theme& theme) {
  constexpr float facet_slant = 0.55F;
  constexpr float facet_contrast = 0.16F;
  const auto band = [&](float slant) {
    return static_cast<int>(std::floor((place.x + (place.y * slant)) / facet_width));
  };
  const int facet = std::abs(band(facet_slant) + (2 * band(-facet_slant))) % 3;
  const float height =
      (-place.y / Font::cap_height) + (static_cast<float>(facet - 1) * facet_contrast);
  constexpr float middle = 0.55F;
  return height > middle ? mix(theme.accent, shine, height - middle)
                         : mix(ember, theme.accent, height / middle);
}

}  // namespace

Image paint_logo(const Font& font, std::string_view name, float size, const Theme& theme) {
  const auto pixels = [&](float ems) { return static_cast<int>(std::ceil(ems * size)); };
  const Mask face = mask_of(font.paint(in_capitals(name), size, shine), pixels(outline_width));
  const Mask slab = extruded(face, pixels(slab_depth));
  const Mask outline = outlined(slab, outline_width * size);
  const Point bevel{0, pixels(bevel_width)};
  const int baseline = Font::origin(name, size).y;
  const auto share = [](std::uint8_t amount) { return static_cast<float>(amount) / UINT8_MAX; };
  Image logo(face.size());
  for (const Point at : logo.points()) {
    const Vec place =
        Vec{static_cast<float>(at.x), static_cast<float>(at.y - baseline)} * (1 / size);
    const Colour gold = mix(shine, gold_at(place, theme), share(face.value_or(at - bevel, 0)));
    const Colour side = mix(theme.ground, slab_side, share(slab[at]));
    logo[at] = faded(mix(side, gold, share(face[at])), share(outline[at]));
  }
  return logo;
}

}  // namespace rockfall::art
