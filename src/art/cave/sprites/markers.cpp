#include "art/cave/sprites/markers.hpp"

#include <array>

#include "art/cave/sprites/lights.hpp"
#include "art/cave/sprites/sketch.hpp"

namespace rockfall::art {
namespace {

Colour colour_of(Ring ring) {
  switch (ring) {
    case Ring::miner:
      return rgb(0xFFF2C0);
    case Ring::killer:
      return danger_light;
    case Ring::exit:
      break;
  }
  return exit_light;
}

}  // namespace

Image paint_ring(const Style& style, int frame) {
  constexpr std::array pointer{Vec{-0.19F, -1.16F}, Vec{0.19F, -1.16F}, Vec{0, -0.82F}};
  constexpr float radius = 0.68F;
  const Colour colour = colour_of(static_cast<Ring>(frame));
  Sketch sketch(style.cell, ring_margin);
  const bool sights = static_cast<Ring>(frame) == Ring::killer;
  const float pixel = 1 / real(style.cell);
  if (sights) {
    // Red alone is dim to some eyes, so it only edges the white.
    sketch.band(radius, 0.09F + (pixel / 2), pixel, colour);
  }
  sketch.band(radius, 0.04F + (pixel / 2), pixel, sights ? pure_white : colour);
  for (int i = 0; sights && i < 4; ++i) {
    sketch.place({.turns = (real(i) + 0.5F) / 4});
    sketch.polygon(pointer, {pure_white, colour});
  }
  sketch.outline();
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
