#include "art/cave/sprites/works.hpp"

#include "art/cave/sprites/masonry.hpp"
#include "art/cave/sprites/sketch.hpp"

namespace rockfall::art {
namespace {

constexpr Tones polished_brass{rgb(0xFFE9A0), rgb(0xD08A28)};
constexpr Tones dark{rgb(0x2A1C40), outline_ink};

void draw_arrowheads(Sketch& sketch, float turns, Vec shift, float size) {
  constexpr std::array head{Vec{0.45F, 0}, Vec{0.17F, 0.2F}, Vec{0.17F, -0.2F}};
  for (const float half : {0.0F, 0.5F}) {
    sketch.place({.shift = shift, .turns = turns + half, .stretch = {size, size}});
    sketch.polygon(head, {pure_white, polished_brass.light});
    sketch.stroke({{}, {0.2F, 0}, 0.055F}, {pure_white, polished_brass.light});
  }
}

Sketch switch_box(const Style& style, bool thrown) {
  const Vec knob{thrown ? 0.27F : -0.27F, -0.35F};
  Sketch sketch(style.cell, 0.1F);
  sketch.stroke({{0, 0}, knob, 0.045F}, style.palette.boulder);
  sketch.oval({knob, {0.125F, 0.125F}},
              thrown ? Tones{rgb(0xB0FFB8), rgb(0x20A858)} : Tones{rgb(0xFF9A88), rgb(0xD02838)});
  sketch.slab({-0.45F, -0.1F, 0.9F, 0.58F}, 0.1F, polished_brass);
  sketch.slab({-0.39F, -0.04F, 0.78F, 0.46F}, 0.06F, dark);
  sketch.outline();
  return sketch;
}

}  // namespace

Image paint_entrance(const Style& style, int beat) {
  constexpr std::array arrow{Vec{-0.17F, -0.08F}, Vec{0.17F, -0.08F}, Vec{0, 0.14F}};
  const float pulse = wave(real(beat) / works_beats);
  Sketch sketch(style.cell, 0.2F);
  sketch.oval({{}, {0.48F, 0.48F}}, polished_brass);
  sketch.oval({{}, {0.37F, 0.37F}}, {outline_ink, mix(dark.light, polished_brass.shade, 0.4F)});
  for (int bolt = 0; bolt < 8; ++bolt) {
    sketch.oval({heading(real(bolt) / 8) * 0.425F, {0.028F, 0.028F}}, flat(rgb(0x70401C)));
  }
  sketch.place({.shift = {0, 0.06F + (0.04F * pulse)}});
  sketch.polygon(arrow, {pure_white, polished_brass.light});
  sketch.stroke({{0, -0.22F}, {0, -0.08F}, 0.055F}, flat(pure_white));
  sketch.outline();
  sketch.halo({}, 0.7F, faded(polished_brass.light, style.palette.texture));
  return sketch.finish();
}

// A pair of star wheels, which turn and shine while it works.
Image paint_magic_wall(const Style& style, int frame) {
  constexpr int points = 4;
  const bool mills = frame > 0;
  const Tones glow = mills ? Tones{pure_white, rgb(0x70E8FF)} : Tones{rgb(0xD8C0FF), rgb(0x8C68D8)};
  Sketch sketch(style.cell, 0);
  sketch.image() = paint_bricks(style, 0);
  sketch.slab({-0.5F, -0.33F, 1, 0.66F}, 0, {glow.light, glow.shade});
  sketch.slab({-0.5F, -0.28F, 1, 0.56F}, 0, mills ? Tones{rgb(0x8838E0), rgb(0x381880)} : dark);
  for (const float side : {-1.0F, 1.0F}) {
    Shape star;
    for (int i = 0; i < 2 * points; ++i) {
      star.push_back(heading(real(i) / (2 * points)) * (i % 2 == 0 ? 0.26F : 0.11F));
    }
    sketch.place(
        {.shift = {0.25F * side, 0}, .turns = -side * real(frame) / (points * works_beats)});
    sketch.shape(star, glow);
  }
  return sketch.finish();
}

Image paint_growing_wall(const Style& style, int frame) {
  Sketch sketch(style.cell, 0);
  if ((frame & grows_sideways) != 0) {
    draw_arrowheads(sketch, 0, {}, 0.92F);
  }
  if ((frame & grows_upright) != 0) {
    draw_arrowheads(sketch, 0.25F, {}, 0.92F);
  }
  sketch.outline();
  Image wall = (frame & made_of_steel) != 0 ? paint_steel(style, 0) : paint_bricks(style, 1);
  for (const Point pixel : wall.points()) {
    wall[pixel] = over(faded(sketch.image()[pixel], 0.8F), wall[pixel]);
  }
  return wall;
}

Image paint_fly_switch(const Style& style, int frame) {
  constexpr std::array wing{Vec{0, 0.19F}, Vec{0.24F, 0.01F}, Vec{0.2F, 0.37F}};
  Sketch sketch = switch_box(style, frame == 1);
  for (const float side : {-1.0F, 1.0F}) {
    sketch.place({.stretch = {side, 1}});
    sketch.polygon(wing, {pure_white, rgb(0xFF9CF0)});
  }
  return sketch.finish();
}

Image paint_wall_switch(const Style& style, int frame) {
  Sketch sketch = switch_box(style, frame == 1);
  draw_arrowheads(sketch, frame == 1 ? 0.25F : 0, {0, 0.19F}, frame == 1 ? 0.5F : 0.75F);
  return sketch.finish();
}

Image paint_gravel(const Style& style, int pattern) {
  Sketch sketch(style.cell, 0);
  for (const Point slot : Points({3, 3})) {
    const Vec jitter{scatter(slot, pattern), scatter(slot, pattern + 9)};
    sketch.place({.shift = (vec_of(slot - Point{1, 1}) * 0.29F) + (jitter * 0.06F),
                  .turns = 0.1F * jitter.x});
    sketch.oval({{0.01F, 0.03F}, {0.09F, 0.06F}}, flat(style.palette.earth.shade));
    sketch.oval({{}, {0.08F, 0.05F}}, {style.palette.rim, style.palette.earth.light});
  }
  return sketch.finish();
}

}  // namespace rockfall::art
