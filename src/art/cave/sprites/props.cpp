#include "art/cave/sprites/props.hpp"

#include "art/cave/sprites/diamond.hpp"
#include "art/cave/sprites/sketch.hpp"

namespace rockfall::art {
namespace {

constexpr float prop_margin = 0.15F;
constexpr Tones gold{rgb(0xFFF0A0), rgb(0xE0901C)};
constexpr Tones red{rgb(0xFF7A70), rgb(0xC81E48)};
constexpr Tones ink = flat(outline_ink);

Image outlined(Sketch& sketch, const Style& style) {
  sketch.edge(style.palette);
  return sketch.finish();
}

void draw_disc(Sketch& sketch, Vec centre, float radius, Tones tones) {
  sketch.oval({centre, {radius, radius}}, tones);
}

void draw_cross(Sketch& sketch, Vec centre, float reach, float radius, Tones tones) {
  for (const Vec arm : {Vec{reach, reach}, Vec{reach, -reach}}) {
    sketch.stroke({centre - arm, centre + arm, radius}, tones);
  }
}

}  // namespace

Image paint_doll(const Style& style, int /*frame*/) {
  constexpr Tones sacking{rgb(0xF8E0B0), rgb(0xB8885A)};
  Sketch sketch(style.cell, prop_margin);
  sketch.stroke({{0.1F, -0.3F}, {0.36F, -0.42F}, 0.018F}, flat(pure_white));
  draw_disc(sketch, {0.38F, -0.43F}, 0.06F, red);
  sketch.stroke({{-0.37F, 0.06F}, {0.37F, 0.06F}, 0.075F}, sacking);
  for (const float side : {-1.0F, 1.0F}) {
    sketch.stroke({{0.06F * side, 0.18F}, {0.18F * side, 0.4F}, 0.085F}, sacking);
  }
  sketch.oval({{0, 0.13F}, {0.17F, 0.19F}}, sacking);
  sketch.oval({{0, -0.23F}, {0.25F, 0.22F}}, sacking);
  draw_cross(sketch, {-0.1F, -0.25F}, 0.045F, 0.02F, ink);
  draw_disc(sketch, {0.1F, -0.25F}, 0.06F, ink);
  sketch.stroke({{-0.08F, -0.11F}, {0.08F, -0.11F}, 0.014F}, ink);
  draw_cross(sketch, {0, 0.13F}, 0.04F, 0.04F, red);
  return outlined(sketch, style);
}

Image paint_gravestone(const Style& style, int /*frame*/) {
  const Tones stone = style.palette.boulder;
  Sketch sketch(style.cell, prop_margin);
  sketch.oval({{0, -0.16F}, {0.3F, 0.3F}}, flat(stone.light));
  sketch.slab({-0.3F, -0.16F, 0.6F, 0.56F}, 0, {stone.light, mix(stone.light, stone.shade, 0.7F)});
  sketch.slab({-0.44F, 0.33F, 0.88F, 0.15F}, 0.04F, stone);
  sketch.stroke({{0, -0.27F}, {0, 0.18F}, 0.045F}, flat(stone.shade));
  sketch.stroke({{-0.14F, -0.11F}, {0.14F, -0.11F}, 0.045F}, flat(stone.shade));
  return outlined(sketch, style);
}

Image paint_box(const Style& style, int /*frame*/) {
  constexpr Tones wood{rgb(0xF8CC84), rgb(0xB87438)};
  Sketch sketch(style.cell, prop_margin);
  sketch.slab({-0.45F, -0.44F, 0.9F, 0.9F}, 0.05F, wood);
  sketch.slab({-0.32F, -0.31F, 0.64F, 0.64F}, 0.02F, {rgb(0x50281C), rgb(0x88502C)});
  draw_cross(sketch, {0, 0.01F}, 0.3F, 0.06F, wood);
  for (int corner = 0; corner < 4; ++corner) {
    draw_disc(sketch, heading((real(corner) + 0.5F) / 4) * 0.53F, 0.025F, ink);
  }
  return outlined(sketch, style);
}

Image paint_trapped_diamond(const Style& style, int /*frame*/) {
  Sketch sketch(style.cell, prop_margin);
  for (const float x : {-0.4F, -0.135F, 0.135F, 0.4F}) {
    sketch.stroke({{x, -0.4F}, {x, 0.4F}, 0.028F}, gold);
  }
  for (const float y : {-0.42F, 0.42F}) {
    sketch.stroke({{-0.42F, y}, {0.42F, y}, 0.055F}, gold);
  }
  sketch.outline();
  sketch.underlay(paint_diamond(style, 0));
  return sketch.finish();
}

Image paint_key(const Style& style, int /*frame*/) {
  Sketch sketch(style.cell, prop_margin);
  sketch.place({.turns = 0.125F});
  sketch.stroke({{-0.1F, 0}, {0.48F, 0}, 0.06F}, gold);
  for (const float x : {0.26F, 0.44F}) {
    sketch.stroke({{x, 0}, {x, 0.18F}, 0.05F}, gold);
  }
  draw_disc(sketch, {-0.27F, 0}, 0.24F, gold);
  draw_disc(sketch, {-0.27F, 0}, 0.11F, ink);
  return outlined(sketch, style);
}

Image paint_clock(const Style& style, int beat) {
  constexpr Vec middle{0, 0.04F};
  Sketch sketch(style.cell, prop_margin);
  for (const float side : {-1.0F, 1.0F}) {
    draw_disc(sketch, {0.27F * side, -0.32F}, 0.15F, gold);
    sketch.stroke({middle, {0.3F * side, 0.43F}, 0.045F}, gold);
  }
  draw_disc(sketch, middle, 0.39F, red);
  draw_disc(sketch, middle, 0.3F, {pure_white, rgb(0xE8E0D8)});
  sketch.stroke({middle, middle + Vec{0, -0.17F}, 0.035F}, ink);
  sketch.stroke({middle, middle + (heading(real(beat) / clock_beats) * 0.23F), 0.028F}, ink);
  return outlined(sketch, style);
}

Image paint_sweet(const Style& style, int /*frame*/) {
  constexpr std::array twist{Vec{0.18F, 0}, Vec{0.48F, -0.22F}, Vec{0.44F, 0}, Vec{0.48F, 0.22F}};
  constexpr Tones wrapper{pure_white, rgb(0xFFA8C8)};
  constexpr float tilt = -0.07F;
  Sketch sketch(style.cell, prop_margin);
  for (const float half : {0.0F, 0.5F}) {
    sketch.place({.turns = tilt + half});
    sketch.polygon(twist, wrapper);
  }
  sketch.oval({{}, {0.28F, 0.23F}}, red);
  for (const float x : {-0.1F, 0.1F}) {
    sketch.stroke({{x - 0.04F, -0.16F}, {x + 0.04F, 0.16F}, 0.04F}, wrapper);
  }
  return outlined(sketch, style);
}

Image paint_bomb(const Style& style, int stage) {
  constexpr Tones iron{rgb(0x8890B8), rgb(0x282844)};
  constexpr Vec middle{-0.04F, 0.11F};
  constexpr Vec neck{0.12F, -0.24F};
  const float burnt = real(stage) / fuse_stages;
  const Vec tip = neck + (Vec{0.24F, -0.2F} * (1 - (0.7F * burnt)));
  Sketch sketch(style.cell, 2 * prop_margin);
  sketch.stroke({neck, tip, 0.03F}, gold);
  sketch.stroke({middle, neck, 0.1F}, style.palette.boulder);
  draw_disc(sketch, middle, 0.36F, flat(mix(iron.light, pure_white, 0.4F)));
  draw_disc(sketch, middle, 0.335F,
            {mix(iron.light, red.light, burnt), mix(iron.shade, red.shade, burnt)});
  sketch.oval({{-0.17F, -0.04F}, {0.08F, 0.06F}}, flat(pure_white));
  sketch.edge(style.palette);
  if (stage > 0) {
    draw_cross(sketch, tip, stage % 2 == 0 ? 0.1F : 0.13F, 0.03F, gold);
    draw_disc(sketch, tip, 0.08F, flat(pure_white));
    sketch.halo(tip, 0.4F, gold.shade);
  }
  return sketch.finish();
}

}  // namespace rockfall::art
