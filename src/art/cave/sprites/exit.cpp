#include "art/cave/sprites/exit.hpp"

#include "art/cave/sketch.hpp"

namespace rockfall::art {
namespace {

constexpr Tones brass{rgb(0xFFE08A), rgb(0xB0702A)};
constexpr Tones timber{rgb(0x6A3428), rgb(0x381A20)};
constexpr Tones jade{rgb(0x7CFFA8), rgb(0x12B868)};
constexpr Tones daylight{rgb(0xFFFFFF), rgb(0xD8FFC0)};

constexpr float frame_width = 0.47F;  // From the middle.
constexpr float door_width = 0.34F;
constexpr Box doorstep{-0.5F, 0.41F, 1, 0.09F};

void draw_arch(Sketch& sketch, float half_width, Tones tones) {
  constexpr float spring = -0.03F;
  Shape arch = circle({0, spring}, half_width);
  for (Vec& corner : arch) {
    if (corner.y > spring) {
      corner = {corner.x < 0 ? -half_width : half_width, doorstep.bottom()};
    }
  }
  sketch.shape(arch, tones);
}

void draw_rays(Sketch& sketch, float progress, float brightness) {
  constexpr int rays = 8;
  constexpr float reach = 1.3F;
  for (const Point pixel : sketch.image().points()) {
    const Vec place = sketch.place_of(pixel);
    const float beam = wave((std::atan2(place.y, place.x) / full_turn * rays) - progress);
    const float strength = smooth_ramp(-0.1F, 0.5F, beam) * ramp(reach, 0.2F, length(place));
    Colour& colour = sketch.image()[pixel];
    colour = over(colour, faded(jade.light, brightness * strength));
  }
}

}  // namespace

Image paint_closed_exit(const Style& style, int /*frame*/) {
  constexpr std::array lock{Vec{-0.11F, -0.07F}, Vec{0.11F, -0.07F}, Vec{0.19F, 0.04F},
                            Vec{0, 0.27F}, Vec{-0.19F, 0.04F}};
  constexpr Stroke crossbar{{-door_width, 0.07F}, {door_width, 0.07F}, 0.04F};
  Sketch sketch(style.cell, 0.1F);
  draw_arch(sketch, frame_width, brass);
  draw_arch(sketch, door_width + 0.02F, flat(outline_ink));
  draw_arch(sketch, door_width - 0.02F, timber);
  for (const float x : {-0.16F, 0.0F, 0.16F}) {
    sketch.stroke({{x, -0.31F}, {x, doorstep.y}, 0.015F}, flat(outline_ink));
  }
  sketch.stroke(crossbar, flat(brass.shade));
  sketch.slab(doorstep, 0.02F, brass);
  sketch.polygon(lock, brass);
  sketch.place({.shift = {0, 0.03F}, .stretch = {0.58F, 0.58F}});
  sketch.polygon(lock, flat(outline_ink));
  sketch.outline();
  sketch.outline(style.palette.keyline);
  return sketch.finish();
}

Image paint_open_exit(const Style& style, int frame) {
  constexpr std::array arrow{Vec{-0.08F, -0.17F}, Vec{0.08F, -0.17F}, Vec{0.08F, 0.03F},
                             Vec{0.21F, 0.03F},   Vec{0, 0.28F},      Vec{-0.21F, 0.03F},
                             Vec{-0.08F, 0.03F}};
  const float progress = real(frame) / open_exit_frames;
  Sketch sketch(style.cell, 0.8F);
  draw_arch(sketch, frame_width, jade);
  draw_arch(sketch, door_width + 0.02F, daylight);
  sketch.slab(doorstep, 0.02F, jade);
  sketch.place({.shift = {0, 0.05F * wave(progress)}});
  sketch.polygon(arrow, {jade.shade, mix(jade.shade, outline_ink, 0.4F)});
  sketch.outline(mix(jade.shade, outline_ink, 0.7F));
  draw_rays(sketch, progress, 0.85F * std::sqrt(style.palette.texture));
  return sketch.finish();
}

}  // namespace rockfall::art
