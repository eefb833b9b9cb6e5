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

// Squares a direction as a complex number, which doubles its angle.
Vec doubled_angle(Vec way) {
  return {(way.x * way.x) - (way.y * way.y), 2 * way.x * way.y};
}

// There are eight rays, so the picture is the same after a quarter turn, and one quarter is worked
// out.
Image with_rays(const Image& door, const Style& style, float progress) {
  constexpr float reach = 1.3F;
  const float brightness = 0.65F * std::sqrt(style.palette.texture);
  const Vec phase = heading(progress);
  Sketch sketch(style.cell, 0.8F);
  Image& image = sketch.image();
  const int last = image.width() - 1;
  for (const Point pixel : Points({(last / 2) + 1, (last / 2) + 1})) {
    const Vec place = sketch.place_of(pixel);
    const float distance = std::max(length(place), 0.01F);
    const Vec eightfold = doubled_angle(doubled_angle(doubled_angle(place * (1 / distance))));
    const float beam = (eightfold.y * phase.x) - (eightfold.x * phase.y);
    const float strength = smooth_ramp(-0.1F, 0.5F, beam) * ramp(reach, 0.2F, distance);
    image[pixel] = image[{last - pixel.y, pixel.x}] = image[Point{last, last} - pixel] =
        image[{pixel.y, last - pixel.x}] = faded(jade.light, brightness * strength);
  }
  const int margin = (image.width() - door.width()) / 2;
  for (const Point pixel : door.points()) {
    Colour& colour = image[pixel + Point{margin, margin}];
    colour = door[pixel].alpha == 0 ? colour : over(door[pixel], colour);
  }
  return sketch.finish();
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
  Sketch sketch(style.cell, 0.2F);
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
  return with_rays(sketch.finish(), style, real(frame) / open_exit_frames);
}

}  // namespace rockfall::art
