#include "art/cave/sprites/creatures.hpp"

#include "art/cave/sprites/figure.hpp"

namespace rockfall::art {

// It has wings like a scythe, and a flame for a tail.
Image paint_ember_fly(const Style& style, int frame) {
  constexpr Tones shell{rgb(0xFF6AA0), rgb(0xA81858)};
  Figure fly(style, frame, 0.25F);
  const float sweep = 0.06F * fly.swing;
  fly.face();
  fly.corners({{-0.13F, 0.05F}, {0.13F, 0.05F}, {0.1F, 0.3F}, {sweep, 0.55F}, {-0.1F, 0.3F}},
              tone::fire);
  for (const float side : both_sides) {
    fly.face(side);
    fly.corners({{0, 0.12F},
                 {0.3F, 0.08F},
                 {0.5F, -0.12F},
                 {0.42F + sweep, -0.5F},
                 {0.33F, -0.2F},
                 {0, -0.12F}},
                tone::fire);
  }
  fly.oval({{0, -0.06F}, {0.17F, 0.25F}}, shell);
  for (const float side : both_sides) {
    fly.eye({0.08F * side, -0.17F}, 0.065F);
  }
  return fly.glowing(shell.light);
}

// Its folded wings make one triangle, where a butterfly's make four.
Image paint_moth(const Style& style, int frame) {
  constexpr Tones wing{rgb(0xE0FFF0), rgb(0x48C0B0)};
  constexpr Tones fur{rgb(0xFFF4D8), rgb(0xB09070)};
  Figure moth(style, frame, 0.2F);
  for (const float side : both_sides) {
    moth.place({.stretch = {side * (0.92F + (0.1F * moth.swing)), 1}});
    moth.corners({{0, -0.3F}, {0.16F, -0.22F}, {0.52F, 0.34F}, {0.26F, 0.44F}, {0, 0.3F}}, wing);
    moth.disc({0.25F, 0.2F}, 0.105F, tone::night);
    moth.disc({0.25F, 0.2F}, 0.045F, tone::blue);
    moth.line({{0.03F, -0.3F}, {0.13F, -0.45F}, {0.27F, -0.46F}}, 0.03F, fur);
  }
  moth.place({});
  moth.stroke({{0, -0.2F}, {0, 0.22F}, 0.07F}, fur);
  moth.disc({0, -0.24F}, 0.12F, fur);
  for (const float side : both_sides) {
    moth.disc({0.06F * side, -0.26F}, 0.04F, tone::ink);
  }
  return moth.glowing(wing.shade);
}

// A beetle with a slab of rock for a back.
Image paint_stonefly(const Style& style, int frame) {
  Figure fly(style, frame, 0.2F);
  for (const float side : both_sides) {
    fly.face(side);
    for (const float y : {-0.16F, 0.08F, 0.32F}) {
      fly.stroke({{0.2F, y * 0.7F}, {0.46F, y + (0.06F * fly.swing * side)}, 0.04F}, tone::fire);
    }
    fly.corners({{0.04F, -0.3F}, {0.2F, -0.28F}, {0.16F, -0.54F}}, tone::fire);
  }
  fly.oval({{0, -0.24F}, {0.21F, 0.14F}}, tone::red);
  fly.star({0, 0.13F}, 3, 0.35F, 0.35F, fly.palette.boulder);
  fly.line({{0, -0.18F}, {0.05F, 0.04F}, {-0.05F, 0.2F}, {0, 0.44F}}, 0.025F, tone::night);
  for (const float side : both_sides) {
    fly.eye({0.1F * side, -0.27F}, 0.06F);
  }
  return fly.glowing(tone::fire.shade);
}

// A long cross, which points the way that it will keep to.
Image paint_dragonfly(const Style& style, int frame) {
  constexpr Tones body{rgb(0x90FF90), rgb(0x10A078)};
  constexpr Tones wing{pure_white, rgb(0x90E0FF)};
  Figure fly(style, frame, 0.2F);
  const float flutter = 0.03F * fly.swing;
  for (const float side : both_sides) {
    fly.face(side);
    fly.stroke({{0.08F, -0.17F}, {0.45F, -0.25F + flutter}, 0.065F}, wing);
    fly.stroke({{0.08F, -0.08F}, {0.4F, -0.03F - flutter}, 0.06F}, wing);
    fly.stroke({{0, 0.4F}, {0.09F, 0.5F}, 0.03F}, body);
  }
  fly.stroke({{0, -0.2F}, {0, 0.4F}, 0.055F}, body);
  fly.oval({{0, -0.14F}, {0.1F, 0.17F}}, body);
  for (const float side : both_sides) {
    fly.disc({0.08F * side, -0.37F}, 0.095F, tone::red);
  }
  return fly.glowing(body.shade);
}

// Two square jaws on a hinge, which open the way that it faces.
Image paint_biter(const Style& style, int frame) {
  constexpr Tones hide{rgb(0xD8A0FF), rgb(0x7838D0)};
  constexpr Vec hinge{0, 0.3F};
  Figure biter(style, frame, 0.25F);
  const float gape = 0.22F + (0.09F * biter.swing);
  biter.face();
  biter.corners({hinge, {-gape, -0.2F}, {gape, -0.2F}}, tone::red);
  for (const float side : both_sides) {
    biter.face(side);
    for (const float along : {0.55F, 0.9F}) {
      const Vec root{gape * along, between(hinge.y, -0.45F, along)};
      biter.corners({root + Vec{0.05F, -0.11F}, root + Vec{0.02F, 0.12F}, root + Vec{-0.14F, 0}},
                    flat(pure_white));
    }
    biter.corners({{0, 0.2F},
                   {gape, -0.48F},
                   {gape + 0.2F, -0.42F},
                   {0.42F, 0.05F},
                   {0.26F, 0.42F},
                   {0, 0.48F}},
                  hide);
    biter.eye({0.2F, 0.2F}, 0.105F);
  }
  return biter.outlined();
}

Image paint_spectre(const Style& style, int frame) {
  constexpr Tones sheet{pure_white, rgb(0xA8B8F8)};
  constexpr int hem_points = 12;
  Figure ghost(style, frame, 0.2F);
  ghost.place({.shift = {0, 0.03F * ghost.swing}});
  // A dome with a hem that ripples and trails to one side.
  Shape body = ellipse({0, -0.14F}, {0.3F, 0.32F});
  ghost.shape(body, flat(sheet.light));
  body = {{0.3F, -0.14F}, {-0.3F, -0.14F}};
  for (int i = 0; i <= hem_points; ++i) {
    const float along = real(i) / hem_points;
    body.push_back(
        {between(-0.42F, 0.3F, along), 0.38F + (0.08F * wave((3 * along) + ghost.phase))});
  }
  ghost.shape(body, sheet);
  for (const float side : both_sides) {
    ghost.stroke({{0.28F * side, 0.04F}, {0.44F * side, -0.12F}, 0.06F}, flat(sheet.light));
    ghost.oval({{0.12F * side, -0.17F}, {0.065F, 0.1F}}, tone::night);
  }
  ghost.oval({{0, 0.08F}, {0.07F, 0.1F}}, tone::night);
  return ghost.glowing(sheet.shade);
}

// It is seen from the side, and grows thin and grey as it starves.
Image paint_cow(const Style& style, int frame) {
  constexpr Tones muzzle{rgb(0xFFC8C8), rgb(0xF08898)};
  constexpr float last_stage = 7;
  Figure cow(style, frame, 0.2F);
  const float hunger = real(cow.stage) / last_stage;
  const Tones hide{mix(pure_white, tone::iron.light, hunger), tone::white.shade};
  cow.place({.stretch = {cow.facing == Direction::left ? -1.0F : 1.0F, 1}});
  for (const float side : both_sides) {
    const float hip = (0.22F * side) - 0.1F;
    cow.stroke({{hip, 0.1F}, {hip + (0.06F * side * cow.swing), 0.42F}, 0.06F}, hide);
    cow.line({{0.26F, -0.24F}, {0.26F + (0.18F * side), -0.33F}, {0.26F + (0.18F * side), -0.45F}},
             0.04F, tone::brass);
  }
  cow.stroke({{-0.4F, -0.05F}, {-0.5F, 0.18F}, 0.025F}, hide);
  cow.slab({-0.44F, -0.14F, 0.68F, 0.42F - (0.18F * hunger)}, 0.12F, hide);
  cow.oval({{-0.2F, -0.03F}, {0.14F, 0.11F}}, tone::night);
  cow.oval({{0.26F, -0.13F}, {0.19F, 0.19F}}, flat(hide.light));
  cow.oval({{0.28F, 0.04F}, {0.19F, 0.11F}}, muzzle);
  for (const float side : both_sides) {
    cow.disc({0.27F + (0.08F * side), -0.16F}, 0.04F, tone::ink);
  }
  return cow.outlined();
}

Image paint_skeleton(const Style& style, int frame) {
  constexpr Tones bone{rgb(0xFFFCE8), rgb(0xD0C098)};
  Figure skull(style, frame);
  for (const float side : both_sides) {
    skull.place({.shift = {0, 0.14F}, .turns = 0.09F * side});
    skull.stroke({{-0.43F, 0}, {0.43F, 0}, 0.045F}, bone);
    for (const float end : both_sides) {
      skull.stroke({{0.45F * end, -0.05F}, {0.45F * end, 0.05F}, 0.055F}, bone);
    }
  }
  skull.outline();
  skull.place({});
  skull.slab({-0.15F, -0.05F, 0.3F, 0.27F}, 0.06F, bone);
  skull.oval({{0, -0.19F}, {0.28F, 0.26F}}, flat(bone.light));
  for (const float side : both_sides) {
    skull.disc({0.12F * side, -0.16F}, 0.085F, tone::ink);
    skull.stroke({{0.05F * side, 0.1F}, {0.05F * side, 0.2F}, 0.015F}, tone::ink);
  }
  skull.star({0, -0.02F}, 3, 0.06F, 0.03F, tone::ink);
  return skull.outlined();
}

}  // namespace rockfall::art
