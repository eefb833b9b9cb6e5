#include "art/cave/sprites/stones.hpp"

#include "art/cave/sprites/boulder.hpp"
#include "art/cave/sprites/diamond.hpp"
#include "art/cave/sprites/figure.hpp"

namespace rockfall::art {
namespace {

void draw_wings(Figure& figure) {
  const float tip = -0.34F + (0.1F * figure.swing);
  for (const float side : both_sides) {
    figure.face(side);
    figure.corners({{0.2F, -0.1F},
                    {0.36F, tip},
                    {0.58F, tip - 0.1F},
                    {0.55F, tip + 0.14F},
                    {0.48F, tip + 0.16F},
                    {0.47F, 0.02F},
                    {0.26F, 0.12F}},
                   tone::white);
  }
  figure.edge(figure.palette);
}

Tones earth_of(const Palette& palette) {
  return {mix(palette.earth.light, palette.rim, 0.5F), palette.earth.shade};
}

}  // namespace

// A ball of dark iron with studs all round.
Image paint_mega_boulder(const Style& style, int frame) {
  constexpr int studs = 8;
  Figure ball(style, frame);
  ball.place({.turns = ball.phase / 4});
  ball.star({}, studs, 0.56F, 0.38F, tone::chrome);
  ball.disc({}, 0.43F, tone::iron);
  ball.disc({}, 0.36F, {tone::iron.shade, tone::night.light});
  for (int stud = 0; stud < 4; ++stud) {
    ball.disc(heading(real(stud) / 4) * 0.22F, 0.065F, tone::chrome);
  }
  return ball.outlined();
}

// Smaller than a boulder, lumpy, and studded with pebbles.
Image paint_dirt_ball(const Style& style, int frame) {
  constexpr int lumps = 7;
  Figure ball(style, frame);
  ball.place({.shift = {0, 0.04F}, .turns = ball.phase});
  for (int lump = 0; lump < lumps; ++lump) {
    ball.disc(heading(real(lump) / lumps) * 0.28F, 0.14F, earth_of(ball.palette));
  }
  ball.disc({}, 0.32F, earth_of(ball.palette));
  for (int pebble = 0; pebble < lumps; ++pebble) {
    const Vec place = heading(0.382F * real(pebble)) * (0.08F + (0.035F * real(pebble)));
    ball.disc(place, 0.05F, flat(pebble % 2 == 0 ? ball.palette.earth.shade : ball.palette.rim));
  }
  return ball.outlined();
}

// It grows horns and a scowl when it wakes.
Image paint_chasing_boulder(const Style& style, int frame) {
  Figure face(style, frame);
  for (const float side : both_sides) {
    face.place({.shift = {0, 0.015F * face.swing}, .stretch = {side, 1}});
    if (face.stage == 0) {
      face.line({{0.08F, -0.04F}, {0.18F, 0.03F}, {0.28F, -0.04F}}, 0.035F, tone::ink);
      continue;
    }
    face.corners({{0.16F, -0.36F}, {0.48F, -0.54F}, {0.38F, -0.18F}}, tone::red);
    face.corners({{0.02F, 0}, {0.34F, -0.2F}, {0.33F, 0.06F}, {0.14F, 0.1F}}, tone::ink);
    face.disc({0.21F, -0.01F}, 0.06F, tone::fire);
    face.line({{0, 0.2F}, {0.09F, 0.28F}, {0.2F, 0.22F}}, 0.03F, tone::ink);
  }
  face.behind(paint_boulder, 1);
  return face.finish();
}

Image paint_flying_boulder(const Style& style, int frame) {
  Figure boulder(style, frame, 0.2F);
  const float droop = 0.08F * boulder.swing;
  // Its wings are stubs that hang low, where a diamond's are raised.
  for (const float side : both_sides) {
    boulder.face(side);
    boulder.corners({{0.2F, 0.1F},
                     {0.44F, -0.04F},
                     {0.6F, 0.2F + droop},
                     {0.54F, 0.48F + droop},
                     {0.44F, 0.34F},
                     {0.36F, 0.44F}},
                    tone::white);
  }
  boulder.edge(boulder.palette);
  boulder.behind(paint_boulder, 0.94F);
  return boulder.finish();
}

Image paint_flying_diamond(const Style& style, int frame) {
  Figure diamond(style, frame, 0.2F);
  draw_wings(diamond);
  diamond.behind(paint_diamond, 0.86F);
  return diamond.finish();
}

// An acorn. As it opens, its halves part and a diamond grows between them.
Image paint_nut(const Style& style, int frame) {
  constexpr Tones shell{rgb(0xFFD088), rgb(0xC06828)};
  constexpr Tones cap{rgb(0xA87848), rgb(0x603820)};
  constexpr float stages = 5;
  Figure nut(style, frame, 0.25F);
  const float open = real(nut.stage) / stages;
  for (const float side : both_sides) {
    const float size = 1 - (0.5F * open);
    nut.place(
        {{side * ((0.4F * open) - 0.008F), 0.2F * open}, 0.12F * open * side, {side * size, size}});
    nut.corners({{0, -0.1F}, {0.32F, -0.1F}, {0.32F, 0.12F}, {0.22F, 0.32F}, {0, 0.5F}}, shell);
    nut.corners({{0, -0.36F}, {0.24F, -0.32F}, {0.4F, -0.18F}, {0.42F, -0.04F}, {0, -0.04F}}, cap);
    nut.stroke({{0.12F, -0.27F}, {0.24F, -0.1F}, 0.02F}, flat(shell.shade));
  }
  if (nut.stage == 0) {
    nut.stroke({{0, -0.34F}, {0.07F, -0.46F}, 0.045F}, cap);
    nut.shine({-0.16F, 0.08F}, 0.06F);
  }
  nut.edge(nut.palette);
  if (nut.stage > 0) {
    nut.behind(paint_diamond, 0.3F + (0.7F * open));
  }
  return nut.finish();
}

// A flask, which flashes white just before it goes off.
Image paint_nitro(const Style& style, int frame) {
  Figure flask(style, frame, 0.25F);
  const bool triggered = flask.stage > 0;
  const float slosh = 0.025F * flask.swing;
  if (triggered) {
    flask.star({}, 8, 0.66F, 0.36F, tone::fire);
  }
  flask.slab({-0.15F, -0.49F, 0.3F, 0.16F}, 0.04F, tone::brass);
  flask.corners({{-0.12F, -0.36F},
                 {0.12F, -0.36F},
                 {0.12F, -0.16F},
                 {0.46F, 0.36F},
                 {0.4F, 0.47F},
                 {-0.4F, 0.47F},
                 {-0.46F, 0.36F},
                 {-0.12F, -0.16F}},
                tone::chrome);
  flask.corners({{-0.15F, -0.02F + slosh},
                 {0.15F, -0.02F - slosh},
                 {0.39F, 0.36F},
                 {0.36F, 0.41F},
                 {-0.36F, 0.41F},
                 {-0.39F, 0.36F}},
                triggered ? tone::fire : Tones{rgb(0xFF4040), rgb(0xB00828)});
  flask.stroke({{0, 0.07F}, {0, 0.21F}, 0.045F}, flat(pure_white));
  flask.disc({0, 0.33F}, 0.048F, flat(pure_white));
  return flask.glowing(tone::red.shade);
}

// A heap of clods.
Image paint_loose_dirt(const Style& style, int frame) {
  Figure heap(style, frame);
  heap.face();
  for (int row = 0; row < 3; ++row) {
    for (int clod = 0; clod <= row; ++clod) {
      const Vec centre{(0.31F * real(clod)) - (0.155F * real(row)), (0.28F * real(row)) - 0.24F};
      heap.star(centre, 3, 0.18F, between(0.13F, 0.18F, chance({row, clod})),
                earth_of(heap.palette));
    }
  }
  return heap.outlined();
}

// It stretches upwards as its next step comes nearer.
Image paint_bubble(const Style& style, int frame) {
  Figure bubble(style, frame);
  const float stretch = 0.012F * real(bubble.stage - 4);
  const Vec radii{0.42F - stretch, 0.42F + stretch};
  constexpr int arcs = 20;
  bubble.oval({{}, radii}, {faded(tone::blue.light, 0.12F), faded(rgb(0xFF9CF0), 0.3F)});
  const auto on_rim = [&](int arc) {
    const Vec way = heading(real(arc) / arcs);
    return Vec{way.x * radii.x, way.y * radii.y};
  };
  for (int arc = 0; arc < arcs; ++arc) {
    bubble.stroke({on_rim(arc), on_rim(arc + 1), 0.04F},
                  flat(mix(pure_white, tone::blue.light, 0.5F + on_rim(arc).y)));
  }
  bubble.shine({-0.16F, -0.18F}, 0.1F);
  bubble.shine({0.18F, 0.2F}, 0.045F);
  return bubble.finish();
}

}  // namespace rockfall::art
