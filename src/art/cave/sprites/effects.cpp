#include "art/cave/sprites/effects.hpp"

#include "art/cave/sketch.hpp"

namespace rockfall::art {
namespace {

constexpr Colour lamplight = rgb(0xFFD088);
constexpr Colour firelight = rgb(0xFF7A20);
constexpr Colour exit_light = rgb(0x5CFF9A);
constexpr Colour danger_light = rgb(0xFF3038);
constexpr Colour gem_light = rgb(0x9CF2FF);

// In pixels, of the soft pictures that are stretched over many cells.
constexpr int stretched_side = 128;

// A soft-edged band round the middle, or a disc if it is as wide as its radius.
void draw_band(Sketch& sketch, float radius, float half_width, float softness, Colour colour) {
  for (const Point pixel : sketch.image().points()) {
    const float off = std::abs(length(sketch.place_of(pixel)) - radius);
    Colour& drawn = sketch.image()[pixel];
    drawn = over(faded(colour, ramp(half_width, half_width - softness, off)), drawn);
  }
}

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

Image paint_glow(const Style& style, int frame) {
  struct Lamp {
    Colour colour;
    float reach = 0;
    float strength = 0;
  };
  constexpr std::array lamps{Lamp{rgb(0xFFB060), 3, 0.52F}, Lamp{firelight, 2.2F, 0.6F},
                             Lamp{exit_light, 2.8F, 0.6F}, Lamp{danger_light, 1.3F, 0.8F},
                             Lamp{rgb(0xB060FF), 1.7F, 0.5F}};
  const Lamp& lamp = lamps[frame];
  Sketch sketch(style.cell, lamp.reach - 0.5F);
  sketch.halo({}, lamp.reach, faded(lamp.colour, lamp.strength * style.palette.texture));
  return sketch.finish();
}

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
      draw_band(sketch, 0, 0.5F, 0.25F, faded(mix(palette.rim, palette.boulder.light, 0.3F), 0.3F));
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
      draw_band(sketch, 0, 0.5F, 0.3F, faded(firelight, 0.75F));
      break;
    case Speck::burst:
      draw_burst(sketch, 0.5F, firelight);
      draw_burst(sketch, 0.39F, lamplight);
      draw_burst(sketch, 0.26F, pure_white);
      break;
    case Speck::shock:
      draw_band(sketch, 0.46F, 0.035F, 0.03F, mix(gem_light, pure_white, 0.6F));
      break;
    case Speck::flash:
      sketch.halo({}, 0.5F, pure_white);
      break;
  }
  return sketch.finish();
}

Image paint_ring(const Style& style, int frame) {
  constexpr std::array colours{rgb(0xFFF2C0), danger_light, exit_light};
  constexpr std::array pointer{Vec{-0.19F, -1.16F}, Vec{0.19F, -1.16F}, Vec{0, -0.82F}};
  constexpr float radius = 0.68F;
  const Colour colour = colours[frame];
  Sketch sketch(style.cell, 0.55F);
  const bool sights = static_cast<Ring>(frame) == Ring::killer;
  const float pixel = 1 / real(style.cell);
  if (sights) {
    // Red alone is dim to some eyes, so it only edges the white.
    draw_band(sketch, radius, 0.09F + (pixel / 2), pixel, colour);
  }
  draw_band(sketch, radius, 0.04F + (pixel / 2), pixel, sights ? pure_white : colour);
  for (int i = 0; sights && i < 4; ++i) {
    sketch.place({.turns = (real(i) + 0.5F) / 4});
    sketch.polygon(pointer, {pure_white, colour});
  }
  sketch.outline();
  return sketch.finish();
}

Image paint_spotlight(const Style& /*style*/, int /*frame*/) {
  Sketch sketch(stretched_side, 0);
  for (const Point pixel : sketch.image().points()) {
    const float off = length(sketch.place_of(pixel));
    sketch.image()[pixel] = faded(outline_ink, smooth_ramp(0.16F, 0.47F, off));
  }
  return sketch.finish();
}

Image paint_sunburst(const Style& /*style*/, int frame) {
  constexpr int rays = 12;
  Sketch sketch(stretched_side, 0);
  for (const Point pixel : sketch.image().points()) {
    const Vec place = sketch.place_of(pixel);
    const float turns = std::atan2(place.y, place.x) / full_turn;
    const float ray =
        smooth_ramp(-0.4F, 0.4F, wave((turns * rays) - (real(frame) / sunburst_frames)));
    const float nearness = ramp(0.5F, 0, length(place));
    sketch.image()[pixel] = faded(lamplight, nearness * between(nearness / 2, 0.7F, ray));
  }
  return sketch.finish();
}

Image paint_arrow(const Style& style, int frame) {
  constexpr std::array dart{Vec{0.62F, 0}, Vec{-0.42F, 0.48F}, Vec{-0.16F, 0}, Vec{-0.42F, -0.48F}};
  Sketch sketch(style.cell, 0.6F);
  sketch.place({.turns = real(frame) / arrow_angles});
  sketch.zoom(1.25F, {});
  sketch.polygon(dart, {mix(exit_light, pure_white, 0.7F), exit_light});
  sketch.outline();
  sketch.outline(pure_white);
  sketch.halo({}, 1.1F, exit_light);
  return sketch.finish();
}

}  // namespace rockfall::art
