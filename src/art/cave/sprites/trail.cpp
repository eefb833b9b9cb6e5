#include "art/cave/sprites/trail.hpp"

#include <algorithm>
#include <array>

#include "art/cave/sprites/sketch.hpp"

namespace rockfall::art {
namespace {

constexpr Colour trail_gold = rgb(0xFFC247);
constexpr Colour night = rgb(0x2A2440);

// These are drawn pointing left, and turned clockwise from there.
Placement facing(int direction) {
  using enum Direction;
  constexpr std::array clockwise{left, up_left, up, up_right, right, down_right, down, down_left};
  const auto eighths =
      std::ranges::find(clockwise, static_cast<Direction>(direction)) - clockwise.begin();
  return {.turns = real(static_cast<int>(eighths)) / real(static_cast<int>(clockwise.size()))};
}

void draw_pincer(Sketch& sketch, float size, Colour colour) {
  constexpr Vec handle{0.44F, 0};
  constexpr Vec hinge{0.2F, 0};
  constexpr Vec knuckle{0, 0.3F};
  constexpr Vec tip{-0.26F, 0.2F};
  const float thickness = 0.075F * std::max(size, 0.7F);
  sketch.stroke({handle * size, hinge * size, thickness}, flat(colour));
  for (const float side : {size, -size}) {
    const Vec bend{knuckle.x * size, knuckle.y * side};
    sketch.stroke({hinge * size, bend, thickness}, flat(colour));
    sketch.stroke({bend, {tip.x * size, tip.y * side}, thickness}, flat(colour));
  }
  sketch.outline();
}

constexpr Stroke ribbon_of(float radius) {
  return {{-0.5F, 0}, {0.5F, 0}, radius};
}

}  // namespace

Image paint_ribbon(const Style& style, int frame) {
  constexpr Colour violet = rgb(0x6238D8);
  Sketch sketch(style.cell, 0.2F);
  sketch.place(facing(frame));
  sketch.stroke(ribbon_of(0.13F), flat(violet));
  return sketch.finish();
}

Image paint_ribbon_glow(const Style& style, int frame) {
  constexpr Colour lilac = rgb(0xD9C8FF);
  constexpr float edge = 0.17F;
  constexpr float band = 0.035F;
  Sketch sketch(style.cell, 0.4F);
  sketch.place(facing(frame));
  for (int i = 1; i <= 4; ++i) {
    sketch.stroke(ribbon_of(edge + (band * real(i))), flat(faded(lilac, 0.08F)));
  }
  sketch.stroke(ribbon_of(edge), flat(lilac));
  return sketch.finish();
}

Image paint_chevron(const Style& style, int frame) {
  constexpr Vec tip{-0.09F, 0};
  constexpr Vec wing{0.08F, 0.17F};
  constexpr float thickness = 0.06F;
  Sketch sketch(style.cell, 0.1F);
  sketch.place(facing(frame));
  sketch.stroke({tip, wing, thickness}, flat(pure_white));
  sketch.stroke({tip, {wing.x, -wing.y}, thickness}, flat(pure_white));
  sketch.outline();
  return sketch.finish();
}

Image paint_next_move(const Style& style, int frame) {
  constexpr std::array arrow{Vec{-0.36F, 0},     Vec{0.02F, -0.34F}, Vec{0.02F, -0.14F},
                             Vec{0.34F, -0.14F}, Vec{0.34F, 0.14F},  Vec{0.02F, 0.14F},
                             Vec{0.02F, 0.34F}};
  Sketch sketch(style.cell, 0.5F);
  sketch.place(facing(frame));
  sketch.polygon(arrow, {pure_white, trail_gold});
  sketch.outline();
  sketch.outline();
  sketch.halo({}, 0.95F, faded(trail_gold, 0.7F));
  return sketch.finish();
}

Image paint_small_snap(const Style& style, int frame) {
  constexpr float size = 0.6F;
  Sketch sketch(style.cell, 0.1F);
  sketch.place(facing(frame));
  draw_pincer(sketch, size, pure_white);
  return sketch.finish();
}

Image paint_next_snap(const Style& style, int frame) {
  Sketch sketch(style.cell, 0.5F);
  sketch.place(facing(frame));
  draw_pincer(sketch, 1, trail_gold);
  sketch.outline();
  sketch.halo({}, 0.95F, faded(trail_gold, 0.7F));
  return sketch.finish();
}

Image paint_target(const Style& style, int /*frame*/) {
  constexpr Vec corner{0.5F, 0.5F};
  constexpr float arm = 0.2F;
  constexpr float thickness = 0.04F;
  Sketch sketch(style.cell, 0.2F);
  for (const Direction side : straight_directions) {
    sketch.place(facing(static_cast<int>(side)));
    sketch.stroke({corner, corner - Vec{arm, 0}, thickness}, flat(trail_gold));
    sketch.stroke({corner, corner - Vec{0, arm}, thickness}, flat(trail_gold));
  }
  sketch.outline();
  return sketch.finish();
}

Image paint_hourglass(const Style& style, int /*frame*/) {
  constexpr std::array glass{Vec{-0.17F, -0.23F}, Vec{0.17F, -0.23F}, Vec{0.03F, 0},
                             Vec{0.17F, 0.23F},   Vec{-0.17F, 0.23F}, Vec{-0.03F, 0}};
  constexpr float radius = 0.44F;
  constexpr float rim = 0.05F;
  Sketch sketch(style.cell, 0.2F);
  sketch.oval({{}, {radius, radius}}, flat(trail_gold));
  sketch.oval({{}, {radius - rim, radius - rim}}, flat(night));
  sketch.polygon(glass, {pure_white, trail_gold});
  sketch.outline();
  return sketch.finish();
}

}  // namespace rockfall::art
