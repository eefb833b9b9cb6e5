#include "art/cave/sprites/exit.hpp"

#include "art/cave/sprites/sketch.hpp"

namespace rockfall::art {
namespace {

constexpr Tones brass{rgb(0xFFECA8), rgb(0xD89838)};
constexpr Tones timber{rgb(0xB86C3C), rgb(0x70382A)};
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
  sketch.stroke(crossbar, flat(outline_ink));
  sketch.slab(doorstep, 0.02F, brass);
  sketch.polygon(lock, brass);
  sketch.place({.shift = {0, 0.03F}, .stretch = {0.58F, 0.58F}});
  sketch.polygon(lock, flat(outline_ink));
  sketch.edge(style.palette);
  return sketch.finish();
}

Image paint_exit_badge(const Style& style, int /*frame*/) {
  constexpr Oval disc{{}, {0.48F, 0.48F}};
  constexpr float door_size = 0.58F;
  Sketch sketch(style.cell, 0.1F);
  sketch.oval(disc, flat(outline_ink));
  sketch.place({.shift = {0, -0.02F}, .stretch = {door_size, door_size}});
  draw_arch(sketch, frame_width, jade);
  draw_arch(sketch, door_width - 0.04F, daylight);
  sketch.slab(doorstep, 0.02F, jade);
  sketch.outline(pure_white);
  return sketch.finish();
}

Image paint_open_exit(const Style& style, int frame) {
  constexpr std::array open_door{Vec{-0.34F, -0.2F}, Vec{-0.5F, -0.36F}, Vec{-0.64F, -0.24F},
                                 Vec{-0.64F, 0.58F}, Vec{-0.34F, 0.44F}};
  constexpr std::array hinges{Stroke{{-0.6F, -0.12F}, {-0.36F, -0.09F}, 0.03F},
                              Stroke{{-0.6F, 0.38F}, {-0.36F, 0.3F}, 0.03F}};
  constexpr std::array stairs{Box{-0.17F, 0.04F, 0.34F, 0.13F}, Box{-0.26F, 0.17F, 0.52F, 0.15F},
                              Box{-0.36F, 0.32F, 0.72F, 0.17F}};
  const float progress = real(frame) / open_exit_frames;
  Sketch sketch(style.cell, 0.8F);
  draw_arch(sketch, frame_width, jade);
  draw_arch(sketch, door_width + 0.02F, daylight);
  for (const Box& stair : stairs) {
    sketch.slab(stair, 0.01F, {jade.light, mix(jade.shade, outline_ink, 0.6F)});
  }
  sketch.polygon(open_door, timber);
  for (const Stroke& hinge : hinges) {
    sketch.stroke(hinge, brass);
  }
  sketch.outline(mix(jade.shade, outline_ink, 0.7F));
  draw_rays(sketch, progress, 0.65F * std::sqrt(style.palette.texture));
  return sketch.finish();
}

}  // namespace rockfall::art
