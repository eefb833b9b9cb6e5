#include "art/cave/sprites/machines.hpp"

#include "art/cave/sprites/figure.hpp"

namespace rockfall::art {

// A spiral of light that turns between two plates.
Image paint_teleporter(const Style& style, int frame) {
  constexpr Tones warp{pure_white, rgb(0xC070FF)};
  constexpr int steps = 7;
  Figure gate(style, frame);
  gate.oval({{}, {0.36F, 0.42F}}, {rgb(0x5020A0), tone::night.light});
  for (const float arm : {0.0F, 0.5F}) {
    const auto on_arm = [&](int step) {
      const float out = real(step) / steps;
      return heading(arm + (0.7F * out) - (gate.phase / 2)) * (0.32F * out);
    };
    for (int step = 0; step < steps; ++step) {
      gate.stroke({on_arm(step), on_arm(step + 1), 0.042F},
                  flat(mix(warp.light, warp.shade, real(step) / (2 * steps))));
    }
  }
  for (const float side : both_sides) {
    gate.place({.stretch = {1, side}});
    gate.corners({{-0.48F, 0.49F},
                  {-0.48F, 0.24F},
                  {-0.3F, 0.37F},
                  {0.3F, 0.37F},
                  {0.48F, 0.24F},
                  {0.48F, 0.49F}},
                 tone::chrome);
  }
  return gate.glowing(warp.shade);
}

// A funnel, with two lamps that blink in turn while it is on.
Image paint_replicator(const Style& style, int frame) {
  Figure funnel(style, frame, 0.05F);
  funnel.face();
  funnel.slab({-0.24F, -0.5F, 0.48F, 0.3F}, 0.03F, tone::brass);
  funnel.corners({{-0.5F, 0.49F},
                  {-0.5F, 0.05F},
                  {-0.2F, -0.32F},
                  {0.2F, -0.32F},
                  {0.5F, 0.05F},
                  {0.5F, 0.49F}},
                 tone::chrome);
  funnel.slab({-0.4F, 0.02F, 0.8F, 0.38F}, 0.06F, tone::night);
  for (const float side : both_sides) {
    const Tones lamp = (funnel.phase < 0.5F) == (side < 0) ? tone::white : tone::green;
    funnel.star({0.19F * side, 0.21F}, 2, 0.16F, 0.16F, funnel.stage > 0 ? lamp : tone::iron);
  }
  return funnel.outlined();
}

// Its treads run one way along the top, and back along the bottom.
Image paint_belt(const Style& style, int frame) {
  constexpr int treads = 3;
  Figure belt(style, frame, 0);
  const float way = belt.facing == Direction::left ? -1 : 1;
  belt.slab({-0.5F, -0.5F, 1, 1}, 0, tone::night);
  for (const float side : both_sides) {
    belt.place({.stretch = {-side * way, side}});
    belt.slab({-0.5F, 0.3F, 1, 0.19F}, 0, flat(tone::iron.shade));
    for (int tread = -1; tread < treads; ++tread) {
      belt.slab({((real(tread) + belt.phase) / treads) - 0.5F, 0.3F, 0.16F, 0.19F}, 0,
                flat(tone::chrome.light));
    }
  }
  belt.place({.stretch = {way, 1}});
  for (const float x : {-0.3F, 0.1F}) {
    belt.line({{x, -0.16F}, {x + 0.2F, 0}, {x, 0.16F}}, 0.055F,
              belt.stage > 0 ? tone::brass : tone::iron);
  }
  return belt.finish();
}

// A nozzle, with the bubble that it has yet to let go.
Image paint_spout(const Style& style, int frame) {
  Figure spout(style, frame);
  const float radius = 0.2F + (0.025F * spout.swing);
  spout.disc({0, -0.24F}, radius, tone::white);
  spout.disc({0, -0.24F}, radius - 0.06F, {tone::night.light, tone::blue.shade});
  spout.slab({-0.13F, -0.04F, 0.26F, 0.4F}, 0, tone::brass);
  spout.slab({-0.26F, -0.08F, 0.52F, 0.13F}, 0.04F, tone::brass);
  spout.slab({-0.48F, 0.26F, 0.96F, 0.23F}, 0.05F, tone::iron);
  return spout.outlined();
}

// A cauldron. Its spoon goes round with the beat.
Image paint_pot(const Style& style, int frame) {
  Figure pot(style, frame);
  for (const float side : both_sides) {
    pot.stroke({{0.18F * side, 0.25F}, {0.3F * side, 0.44F}, 0.05F}, tone::iron);
  }
  pot.oval({{0, 0.1F}, {0.42F, 0.32F}}, tone::iron);
  pot.oval({{0, -0.14F}, {0.46F, 0.13F}}, tone::chrome);
  pot.oval({{0, -0.15F}, {0.36F, 0.075F}}, tone::green);
  pot.stroke({{0.14F * pot.swing, -0.15F}, {0.2F + (0.2F * pot.swing), -0.48F}, 0.045F},
             tone::brass);
  pot.shine({-0.22F, 0.1F}, 0.07F);
  return pot.outlined();
}

Image paint_launcher(const Style& style, int frame) {
  constexpr Tones olive{rgb(0xD0E090), rgb(0x607830)};
  Figure tube(style, frame);
  tube.place({.turns = -0.07F});
  tube.slab({-0.16F, 0.05F, 0.14F, 0.34F}, 0.04F, tone::iron);
  tube.slab({0, -0.3F, 0.1F, 0.2F}, 0.02F, tone::iron);
  tube.corners({{0.28F, -0.17F}, {0.56F, -0.02F}, {0.28F, 0.13F}}, tone::red);
  tube.slab({-0.42F, -0.15F, 0.7F, 0.26F}, 0.03F, olive);
  for (const float x : {-0.5F, 0.18F}) {
    tube.slab({x, -0.2F, 0.13F, 0.36F}, 0.03F, tone::chrome);
  }
  return tube.outlined();
}

Image paint_rocket(const Style& style, int frame) {
  Figure rocket(style, frame, 0.25F);
  rocket.face();
  rocket.corners({{-0.12F, 0.24F}, {0.12F, 0.24F}, {0, 0.6F + (0.08F * rocket.swing)}}, tone::fire);
  rocket.corners(
      {{0, -0.15F}, {0.3F, 0.22F}, {0.3F, 0.36F}, {0, 0.2F}, {-0.3F, 0.36F}, {-0.3F, 0.22F}},
      tone::red);
  rocket.slab({-0.14F, -0.24F, 0.28F, 0.5F}, 0.05F, tone::white);
  rocket.corners({{-0.15F, -0.22F}, {0, -0.52F}, {0.15F, -0.22F}}, tone::red);
  rocket.disc({0, -0.06F}, 0.065F, tone::night);
  return rocket.glowing(tone::fire.shade);
}

// At work it judders, and strikes sparks.
Image paint_hammer(const Style& style, int frame) {
  Figure hammer(style, frame, 0.2F);
  if (hammer.stage > 0) {
    hammer.star({0, 0.44F}, 6, 0.22F + (0.05F * hammer.swing), 0.07F, tone::fire);
    hammer.place({.shift = {0, 0.05F + (0.04F * hammer.swing)}});
  }
  hammer.corners({{-0.06F, 0.1F}, {0.06F, 0.1F}, {0.06F, 0.36F}, {0, 0.5F}, {-0.06F, 0.36F}},
                 tone::chrome);
  hammer.stroke({{-0.38F, -0.35F}, {0.38F, -0.35F}, 0.065F}, tone::chrome);
  hammer.corners({{-0.19F, -0.46F},
                  {0.19F, -0.46F},
                  {0.19F, -0.08F},
                  {0.1F, 0.16F},
                  {-0.1F, 0.16F},
                  {-0.19F, -0.08F}},
                 {rgb(0xFFD848), rgb(0xF07818)});
  for (const float y : {-0.24F, -0.1F}) {
    hammer.stroke({{-0.1F, y}, {0.1F, y}, 0.025F}, tone::ink);
  }
  return hammer.outlined();
}

}  // namespace rockfall::art
