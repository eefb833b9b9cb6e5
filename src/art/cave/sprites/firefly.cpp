#include "art/cave/sprites/firefly.hpp"

#include "art/cave/sprites/sketch.hpp"

namespace rockfall::art {
namespace {

constexpr Tones belly_light{rgb(0xFFE04A), rgb(0xFF7A18)};
constexpr Tones lantern_core{rgb(0xFFFFE8), rgb(0xFFF07A)};
constexpr Tones firefly_shell{rgb(0xFF4A3A), rgb(0xA81432)};
constexpr Tones membrane{rgb(0xFFF0D0), rgb(0xFF9A58)};

// The firefly is drawn facing up. Paired parts are given for the right side.
constexpr Oval belly{{0, 0.2F}, {0.2F, 0.25F}};
constexpr Oval belly_core{{0, 0.22F}, {0.12F, 0.16F}};
constexpr std::array sting{Vec{-0.08F, 0.4F}, Vec{0.08F, 0.4F}, Vec{0, 0.54F}};
constexpr Oval thorax{{0, -0.04F}, {0.15F, 0.13F}};
constexpr Oval firefly_head{{0, -0.22F}, {0.19F, 0.15F}};
constexpr std::array pincer{Vec{0.05F, -0.33F}, Vec{0.16F, -0.28F}, Vec{0.2F, -0.41F},
                            Vec{0.08F, -0.53F}, Vec{0.11F, -0.41F}};
constexpr std::array eye{Vec{0.025F, -0.2F}, Vec{0.15F, -0.3F}, Vec{0.16F, -0.2F},
                         Vec{0.1F, -0.15F}};
constexpr Oval firefly_fore_wing{{0.29F, -0.03F}, {0.21F, 0.085F}};
constexpr Oval firefly_hind_wing{{0.25F, 0.02F}, {0.17F, 0.065F}};

}  // namespace

Image paint_firefly(const Style& style, int frame) {
  const int quarter_turns = frame / firefly_frames;
  const float turns = real(quarter_turns) / 4;
  const float beat = 0.04F * wave(real(frame % firefly_frames) / firefly_frames);
  Sketch sketch(style.cell, 0.3F);
  sketch.zoom(1.1F, {});
  for (const float side : {-1.0F, 1.0F}) {
    sketch.place({.turns = turns + (side * (0.07F - beat)), .stretch = {side, 1}});
    sketch.oval(firefly_hind_wing, membrane);
    sketch.place({.turns = turns - (side * (0.03F + beat)), .stretch = {side, 1}});
    sketch.oval(firefly_fore_wing, membrane);
  }
  sketch.place({.turns = turns});
  sketch.polygon(sting, firefly_shell);
  sketch.oval(belly, belly_light);
  sketch.oval(belly_core, lantern_core);
  sketch.oval(thorax, flat(firefly_shell.shade));
  sketch.oval(firefly_head, firefly_shell);
  for (const float side : {-1.0F, 1.0F}) {
    sketch.place({.turns = turns, .stretch = {side, 1}});
    sketch.polygon(pincer, firefly_shell);
    sketch.polygon(eye, lantern_core);
  }
  sketch.edge(style.palette);
  sketch.halo(turned(belly.centre, heading(turns)) * 0.5F, 0.7F,
              faded(belly_light.shade, style.palette.texture));
  return sketch.finish();
}

}  // namespace rockfall::art
