#include "art/cave/sprites/lights.hpp"

#include <cmath>

#include "art/cave/sprites/sketch.hpp"

namespace rockfall::art {
namespace {

// The side in pixels of the soft pictures that are stretched over many cells.
constexpr int stretched_side = 128;

struct Lamp {
  Colour colour;
  float reach = 0;
  float strength = 0;
};

Lamp lamp_of(Glow glow) {
  switch (glow) {
    case Glow::lamp:
      return {rgb(0xFFB060), 3, 0.52F};
    case Glow::firefly:
      return {firelight, 2.2F, 0.6F};
    case Glow::exit:
      return {exit_light, 2.8F, 0.6F};
    case Glow::danger:
      return {danger_light, 1.3F, 0.8F};
    case Glow::magic:
      break;
  }
  return {rgb(0xB060FF), 1.7F, 0.5F};
}

}  // namespace

Image paint_glow(const Style& style, int frame) {
  const Lamp lamp = lamp_of(static_cast<Glow>(frame));
  Sketch sketch(style.cell, lamp.reach - 0.5F);
  sketch.halo({}, lamp.reach, faded(lamp.colour, lamp.strength * style.palette.texture));
  return sketch.finish();
}

Image paint_lamp_beam(const Style& style, int frame) {
  constexpr float first_width = 0.14F;
  constexpr float last_width = 0.85F;
  constexpr float strength = 0.6F;
  Sketch sketch(style.cell, beam_reach - 0.5F);
  for (const Point pixel : sketch.image().points()) {
    const Vec place = sketch.place_of(pixel);
    const float along = ramp(-beam_reach, beam_reach, place.x);
    const float width = between(first_width, last_width, along);
    const float light =
        smooth_ramp(width, width / 2, std::abs(place.y)) * (1 - along) * (1 - along);
    sketch.image()[pixel] = faded(lamplit_edge, strength * light * style.palette.texture);
  }
  if (frame == 1) {
    sketch.mirror();
  }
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

Image paint_haze(const Style& /*style*/, int /*frame*/) {
  constexpr Colour dusk = rgb(0x6C7BFF);
  constexpr int side = 96;
  constexpr float thinnest = 0.12F;
  constexpr float densest = 0.62F;
  Image image({side, side});
  for (const Point pixel : image.points()) {
    const Vec off = ((vec_of(pixel) + Vec{0.5F, 0.5F}) * (2.0F / side)) - Vec{1, 1};
    // Squaring first makes the clear part a rounded square, not a disc.
    const float edge = smooth_ramp(0.4F, 1.3F, length({off.x * off.x, off.y * off.y}));
    image[pixel] = faded(dusk, between(thinnest, densest, edge));
  }
  return image;
}

}  // namespace rockfall::art
