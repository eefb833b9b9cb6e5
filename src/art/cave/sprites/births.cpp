#include "art/cave/sprites/births.hpp"

#include "art/cave/sprites/boulder.hpp"
#include "art/cave/sprites/diamond.hpp"
#include "art/cave/sprites/masonry.hpp"
#include "art/cave/sprites/miner.hpp"
#include "art/cave/sprites/props.hpp"
#include "art/cave/sprites/sketch.hpp"

namespace rockfall::art {
namespace {

constexpr float birth_margin = 0.25F;
constexpr int puffs = 7;

// The last stage of each, as `Thing` gives them.
constexpr float explosion_stages = 5;
constexpr float diamond_stages = 5;
constexpr float usual_stages = 4;
constexpr float hatching_stages = 3;

// The thing grows inside a ring of glints. `done` runs from 0 to 1.
Image birth(const Style& style, float done, Colour light, Image (*paint)(const Style&, int)) {
  constexpr std::array glint{Vec{-1, 0}, Vec{0, -0.35F}, Vec{1, 0}, Vec{0, 0.35F}};
  const float size = between(0.2F, 0.08F, done);
  Sketch sketch(style.cell, birth_margin);
  for (int i = 0; i < puffs; ++i) {
    const float turns = (real(i) + done) / puffs;
    sketch.place({heading(turns) * between(0.28F, 0.52F, done), turns, {size, size}});
    sketch.polygon(glint, {pure_white, light});
  }
  Style small = style;
  small.cell = std::max(1, nearest_whole(real(style.cell) * between(0.25F, 1, done)));
  sketch.underlay(paint(small, 0));
  sketch.halo({}, 0.75F, faded(light, 1.3F - done));
  return sketch.finish();
}

}  // namespace

// A ball of fire breaks into puffs, which cool to smoke.
Image paint_explosion(const Style& style, int stage) {
  constexpr Tones fire{rgb(0xFFC838), rgb(0xF04820)};
  constexpr Tones smoke{rgb(0xA89098), rgb(0x584860)};
  const float done = real(stage - 1) / (explosion_stages - 1);
  const Tones tones{mix(fire.light, smoke.light, done * done),
                    mix(fire.shade, smoke.shade, done * done)};
  Sketch sketch(style.cell, birth_margin);
  for (int i = 0; i < puffs; ++i) {
    const float radius = between(0.3F, 0.11F, done * done) * between(0.7F, 1.1F, chance({i, 0}));
    const Vec centre = heading((real(i) + done) / puffs) * between(0.24F, 0.44F, eased_out(done));
    sketch.oval({centre, {radius, radius}}, tones);
  }
  if (const float core = 0.28F * (1 - (done * done * 2)); core > 0) {
    sketch.oval({{}, {core, core}}, {rgb(0xFFFBE0), fire.light});
  }
  sketch.halo({}, 0.75F, faded(fire.shade, (1 - done) * style.palette.texture));
  return sketch.finish();
}

// Rings of cold light, which widen and thin.
Image paint_vapour(const Style& style, int stage) {
  constexpr Tones mist{rgb(0xF0D8FF), rgb(0x9058E8)};
  const float done = real(stage) / usual_stages;
  Sketch sketch(style.cell, birth_margin);
  sketch.band(between(0.3F, 0.52F, done), between(0.14F, 0.06F, done), 0.05F, mist.light);
  sketch.band(between(0, 0.26F, done), between(0.12F, 0.05F, done), 0.05F, pure_white);
  sketch.halo({}, 0.75F, faded(mist.shade, style.palette.texture));
  return sketch.finish();
}

Image paint_new_diamond(const Style& style, int stage) {
  return birth(style, real(stage) / (diamond_stages + 1), rgb(0x70E0FF), paint_diamond);
}

Image paint_new_boulder(const Style& style, int stage) {
  return birth(style, real(stage) / (usual_stages + 1), style.palette.rim, paint_boulder);
}

Image paint_new_steel(const Style& style, int stage) {
  return birth(style, real(stage) / (usual_stages + 1), rgb(0xFF9A48), paint_steel);
}

Image paint_new_clock(const Style& style, int stage) {
  return birth(style, real(stage) / (usual_stages + 1), rgb(0xFFD860), paint_clock);
}

Image paint_hatching(const Style& style, int stage) {
  return birth(style, real(stage) / (hatching_stages + 0.5F), rgb(0xFFE9A0), paint_miner);
}

}  // namespace rockfall::art
