#include "art/cave/sprites/switches.hpp"

#include "art/cave/sprites/figure.hpp"
#include "cave/view.hpp"

namespace rockfall::art {
namespace {

constexpr Vec middle_of_panel{0, 0.2F};

void draw_panel(Figure& figure) {
  figure.slab({-0.47F, -0.08F, 0.94F, 0.56F}, 0.1F, tone::chrome);
  figure.slab({-0.41F, -0.02F, 0.82F, 0.44F}, 0.06F, tone::night);
}

Tones lamp_of(const Figure& figure) {
  return figure.stage > 0 ? tone::green : tone::red;
}

}  // namespace

// A dial whose arrow points the way of gravity. It is dull once spent, and throbs as it counts
// down.
Image paint_gravity_switch(const Style& style, int frame) {
  Figure dial(style, frame);
  const auto stage = static_cast<GravitySwitch>(dial.stage);
  const Tones light = stage == GravitySwitch::armed ? tone::green : tone::fire;
  const Tones tones = stage == GravitySwitch::spent ? tone::iron : light;
  dial.star({}, 2, 0.6F, 0.6F, tones);
  dial.star({}, 2, 0.48F, 0.48F, tone::night);
  dial.face();
  dial.zoom(stage == GravitySwitch::counting_down ? 1 + (0.15F * dial.swing) : 1, {});
  dial.corners({{0, -0.36F},
                {0.25F, -0.02F},
                {0.08F, -0.02F},
                {0.08F, 0.28F},
                {-0.08F, 0.28F},
                {-0.08F, -0.02F},
                {-0.25F, -0.02F}},
               {pure_white, tones.light});
  return stage == GravitySwitch::spent ? dial.outlined() : dial.glowing(light.shade);
}

// Its top is a row of teeth. The more lamps are lit, the faster the biters go.
Image paint_biter_switch(const Style& style, int frame) {
  constexpr int paces = 4;
  Figure box(style, frame);
  for (const float x : {-0.3F, 0.0F, 0.3F}) {
    box.corners({{x - 0.15F, -0.05F}, {x, -0.46F}, {x + 0.15F, -0.05F}}, tone::white);
  }
  draw_panel(box);
  for (int lamp = 0; lamp < paces; ++lamp) {
    box.slab({(0.18F * real(lamp)) - 0.34F, 0.06F, 0.14F, 0.28F}, 0.03F,
             lamp < paces - box.stage ? Tones{pure_white, rgb(0xD8A0FF)} : flat(tone::iron.shade));
  }
  return box.outlined();
}

// Two buttons alike, which sink while it is off.
Image paint_replicator_switch(const Style& style, int frame) {
  Figure box(style, frame);
  for (const float side : both_sides) {
    box.slab({(0.22F * side) - 0.14F, box.stage > 0 ? -0.44F : -0.28F, 0.28F, 0.4F}, 0.05F,
             lamp_of(box));
  }
  draw_panel(box);
  for (const float side : both_sides) {
    box.star(middle_of_panel + Vec{0.19F * side, 0}, 2, 0.16F, 0.16F, tone::white);
  }
  return box.outlined();
}

// One wide button, over a picture of a belt.
Image paint_belt_switch(const Style& style, int frame) {
  Figure box(style, frame);
  box.slab({-0.08F, -0.25F, 0.16F, 0.2F}, 0, tone::iron);
  box.oval({{0, box.stage > 0 ? -0.32F : -0.22F}, {0.36F, 0.13F}}, lamp_of(box));
  draw_panel(box);
  box.stroke({{-0.2F, middle_of_panel.y}, {0.2F, middle_of_panel.y}, 0.14F}, tone::white);
  for (const float side : both_sides) {
    box.disc(middle_of_panel + Vec{0.19F * side, 0}, 0.075F, tone::ink);
  }
  return box.outlined();
}

// A vane on a post, which swings round.
Image paint_belt_reverser(const Style& style, int frame) {
  Figure box(style, frame);
  box.place({.stretch = {box.stage > 0 ? -1.0F : 1.0F, 1}});
  box.stroke({{-0.2F, 0}, {-0.2F, -0.44F}, 0.045F}, tone::chrome);
  box.corners({{-0.16F, -0.5F}, {0.42F, -0.31F}, {-0.16F, -0.12F}}, tone::brass);
  draw_panel(box);
  for (const float x : {-0.26F, 0.06F}) {
    box.line({{x, 0.08F}, {x + 0.18F, middle_of_panel.y}, {x, 0.32F}}, 0.045F, tone::brass);
  }
  return box.outlined();
}

}  // namespace rockfall::art
