#include "art/cave/sprites/masonry.hpp"

#include "art/cave/sprites/sketch.hpp"

namespace rockfall::art {
namespace {

constexpr Box whole_cell{-0.5F, -0.5F, 1, 1};

// A slab with a lit top edge and a shaded bottom one.
void draw_bevelled(Sketch& sketch, Box box, float bevel, Tones edge, Tones face) {
  sketch.slab(box, 1.5F * bevel, edge);
  sketch.slab(box.grown(-bevel), bevel, face);
}

}  // namespace

Image paint_bricks(const Style& style, int pattern) {
  constexpr int courses = 3;
  constexpr float brick_length = 0.5F;
  constexpr float bevel = 0.03F;
  const Tones tones = style.palette.brick;
  const float cell = real(style.cell);
  // Joints lie on whole pixels, so that they are sharp and even.
  const auto snapped = [&](float along) {
    return (real(nearest_whole(along * cell)) / cell) - 0.5F;
  };
  const float joint = std::min(0.12F, real(std::max(1, style.cell / 22)) / cell);
  Sketch sketch(style.cell, 0);
  sketch.slab(whole_cell, 0, flat(mix(tones.shade, outline_ink, 0.65F)));
  for (const Point brick : Points({3, courses})) {
    const bool staggered = brick.y % 2 == 1;
    const float start = (real(brick.x) - (staggered ? 0.5F : 0)) * brick_length;
    const Vec corner{snapped(start), snapped(real(brick.y) / courses)};
    const Vec end{snapped(start + brick_length), snapped(real(brick.y + 1) / courses)};
    const bool shared = staggered && brick.x != 1;
    const float tone = shared ? 0.7F : between(0.45F, 0.95F, chance(brick, pattern));
    const Colour face = mix(tones.shade, tones.light, tone);
    draw_bevelled(sketch, {corner.x, corner.y, end.x - corner.x - joint, end.y - corner.y - joint},
                  bevel, {mix(face, pure_white, 0.35F), tones.shade},
                  {face, mix(face, tones.shade, 0.25F)});
  }
  return sketch.finish();
}

Image paint_steel(const Style& style, int /*frame*/) {
  constexpr Box plate = whole_cell.grown(-0.02F);
  constexpr Box recess = whole_cell.grown(-0.24F);
  constexpr Oval rivet{{0.335F, 0.335F}, {0.05F, 0.05F}};
  constexpr Oval rivet_seat{rivet.centre, {0.07F, 0.07F}};
  const Tones steel = style.palette.steel;
  const auto tone = [&](float share) { return mix(steel.shade, steel.light, share); };
  Sketch sketch(style.cell, 0);
  sketch.slab(whole_cell, 0, flat(mix(steel.shade, outline_ink, 0.7F)));
  draw_bevelled(sketch, plate, 0.04F, steel, {tone(0.68F), tone(0.4F)});
  draw_bevelled(sketch, recess, 0.03F, {steel.shade, tone(0.7F)}, {tone(0.14F), tone(0.3F)});
  for (int corner = 0; corner < 4; ++corner) {
    sketch.place({.turns = real(corner) / 4});
    sketch.oval(rivet_seat, {tone(0.3F), steel.shade});
    sketch.oval(rivet, {mix(steel.light, pure_white, 0.4F), tone(0.45F)});
  }
  return sketch.finish();
}

}  // namespace rockfall::art
