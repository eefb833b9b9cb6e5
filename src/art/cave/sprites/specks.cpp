#include "art/cave/sprites/specks.hpp"

#include <array>

#include "art/cave/sprites/lights.hpp"
#include "art/cave/sprites/sketch.hpp"

namespace rockfall::art {
namespace {

void draw_star(Sketch& sketch, int points, float waist, Colour colour) {
  Shape star;
  for (int i = 0; i < 2 * points; ++i) {
    star.push_back(heading((real(i) / real(2 * points)) - 0.25F) * (i % 2 == 0 ? 0.5F : waist));
  }
  sketch.shape(star, {pure_white, colour});
  sketch.halo({}, 0.5F, colour);
}

void draw_burst(Sketch& sketch, float radius, Colour colour) {
  constexpr int corners = 22;
  Shape burst;
  for (int i = 0; i < corners; ++i) {
    const float reach = i % 2 == 0 ? between(0.75F, 1, chance({i, 0})) : 0.52F;
    burst.push_back(heading(real(i) / corners) * (radius * reach));
  }
  sketch.shape(burst, flat(colour));
}

}  // namespace

Image paint_speck(const Style& style, int frame) {
  constexpr std::array lump{Vec{-0.42F, -0.12F}, Vec{-0.1F, -0.44F}, Vec{0.36F, -0.28F},
                            Vec{0.44F, 0.2F},    Vec{0.04F, 0.44F},  Vec{-0.34F, 0.3F}};
  const Palette& palette = style.palette;
  const auto speck = static_cast<Speck>(frame);
  // The large ones are drawn at several cells across.
  Sketch sketch(style.cell * (speck == Speck::shock || speck == Speck::burst ? 3 : 1), 0);
  switch (speck) {
    case Speck::crumb:
      sketch.polygon(lump, {palette.rim, mix(palette.earth.light, palette.earth.shade, 0.4F)});
      break;
    case Speck::chip:
      sketch.polygon(lump, palette.boulder);
      break;
    case Speck::dust:
      sketch.band(0, 0.5F, 0.25F, faded(mix(palette.rim, palette.boulder.light, 0.3F), 0.3F));
      break;
    case Speck::sparkle:
      draw_star(sketch, 4, 0.12F, gem_light);
      break;
    case Speck::star:
      draw_star(sketch, 5, 0.22F, rgb(0xFFC828));
      break;
    case Speck::confetti:
      draw_star(sketch, 2, 0.3F, exit_light);
      break;
    case Speck::flame:
      sketch.band(0, 0.5F, 0.3F, faded(firelight, 0.75F));
      break;
    case Speck::burst:
      draw_burst(sketch, 0.5F, firelight);
      draw_burst(sketch, 0.39F, lamplight);
      draw_burst(sketch, 0.26F, pure_white);
      break;
    case Speck::shock:
      sketch.band(0.46F, 0.035F, 0.03F, mix(gem_light, pure_white, 0.6F));
      break;
    case Speck::flash:
      sketch.halo({}, 0.5F, pure_white);
      break;
  }
  return sketch.finish();
}

}  // namespace rockfall::art
