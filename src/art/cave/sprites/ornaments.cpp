#include "art/cave/sprites/ornaments.hpp"

#include "art/cave/sprites/sketch.hpp"

namespace rockfall::art {
namespace {

constexpr float floor_level = 0.52F;
constexpr Colour fern_green = rgb(0x58A868);

void draw_ammonite(Sketch& sketch, Tones bone) {
  constexpr int chambers = 17;
  for (int i = 0; i < chambers; ++i) {
    const float grown = real(i + 1) / chambers;
    const Vec way = heading(1.6F * grown) * (0.03F + (0.17F * grown * grown));
    sketch.stroke({way * 0.8F, way * 1.25F, between(0.015F, 0.045F, grown)}, bone);
  }
}

void draw_bone(Sketch& sketch, Tones bone) {
  constexpr Vec end{0.19F, 0};
  constexpr Vec knuckle{0, 0.045F};
  sketch.stroke({end * -1, end, 0.036F}, bone);
  for (const Vec centre : {end + knuckle, end - knuckle, knuckle - end, (end + knuckle) * -1}) {
    sketch.oval({centre, {0.055F, 0.055F}}, bone);
  }
}

void draw_fish(Sketch& sketch, Tones bone) {
  constexpr std::array skull{Vec{0.14F, -0.11F}, Vec{0.25F, -0.07F}, Vec{0.33F, 0.01F},
                             Vec{0.14F, 0.11F}};
  constexpr std::array tail{Vec{-0.2F, 0}, Vec{-0.33F, -0.1F}, Vec{-0.29F, 0}, Vec{-0.33F, 0.1F}};
  sketch.stroke({tail[0], {skull[0].x, 0}, 0.016F}, bone);
  for (const Vec rib : {Vec{0.07F, 0.11F}, Vec{-0.03F, 0.09F}, Vec{-0.13F, 0.06F}}) {
    sketch.stroke({{rib.x, -rib.y}, rib, 0.017F}, bone);
  }
  sketch.polygon(skull, bone);
  sketch.polygon(tail, bone);
}

void draw_gravel(Sketch& sketch, Tones stone) {
  for (const Oval& pebble :
       {Oval{{-0.1F, -0.04F}, {0.11F, 0.075F}}, Oval{{0.1F, 0.05F}, {0.08F, 0.06F}},
        Oval{{-0.04F, 0.13F}, {0.05F, 0.035F}}}) {
    sketch.oval(pebble, stone);
  }
}

// These stand on the origin, and are a cell tall until they are stretched.
void draw_mushroom(Sketch& sketch, Tones cap) {
  constexpr std::array dome{Vec{-0.42F, -0.62F}, Vec{-0.33F, -0.86F}, Vec{-0.12F, -1},
                            Vec{0.12F, -1},      Vec{0.33F, -0.86F},  Vec{0.42F, -0.62F}};
  sketch.stroke({{0, 0}, {0, -0.6F}, 0.09F}, flat(cap.shade));
  sketch.polygon(dome, cap);
}

void draw_frond(Sketch& sketch, Tones tones) {
  sketch.oval({{0, -0.5F}, {0.13F, 0.5F}}, tones);
}

void draw_spike(Sketch& sketch, Tones tones) {
  constexpr std::array spike{Vec{-0.3F, 0},      Vec{-0.13F, -0.5F}, Vec{-0.05F, -0.9F},
                             Vec{0.03F, -0.92F}, Vec{0.12F, -0.55F}, Vec{0.3F, 0}};
  sketch.polygon(spike, tones);
}

void draw_crystal(Sketch& sketch, Tones tones) {
  constexpr std::array lit{Vec{-0.1F, 0}, Vec{-0.2F, -0.72F}, Vec{0, -1}, Vec{0.01F, 0}};
  constexpr std::array dark{Vec{0, 0}, Vec{0, -1}, Vec{0.2F, -0.72F}, Vec{0.1F, 0}};
  sketch.polygon(lit, tones);
  sketch.polygon(dark, {mix(tones.light, tones.shade, 0.55F), tones.shade});
}

struct Clump {
  Vec root;
  float turns = 0;  // Half a turn hangs from the roof.
  float height = 0;
  float width = 0;
  float splay = 0;
};

// Three of a kind, the tallest in the middle.
void draw_clump(Sketch& sketch, const Clump& clump, int seed, Tones tones,
                void (*draw_one)(Sketch&, Tones)) {
  for (const int side : {-1, 1, 0}) {
    const float size = clump.height * (side == 0 ? 1 : between(0.5F, 0.8F, chance({seed, side})));
    sketch.place({.shift = clump.root + Vec{clump.width * real(side), 0},
                  .turns = clump.turns + (clump.splay * real(side)),
                  .stretch = {size, size}});
    draw_one(sketch, tones);
  }
}

}  // namespace

Image paint_fossil(const Style& style, int frame) {
  constexpr std::array<void (*)(Sketch&, Tones), ornament_kinds> fossils{draw_ammonite, draw_bone,
                                                                         draw_fish, draw_gravel};
  const Palette& palette = style.palette;
  Sketch sketch(style.cell, 0);
  const float turns = frame % 2 == 0 ? 0.05F : -0.09F;
  sketch.place({.shift = {0.01F, 0.03F}, .turns = turns});
  fossils[frame](sketch, flat(faded(palette.earth.shade, 0.8F)));
  sketch.place({.turns = turns});
  fossils[frame](sketch, {mix(palette.earth.light, palette.rim, 0.55F), palette.earth.light});
  return sketch.finish();
}

Image paint_floor_growth(const Style& style, int frame) {
  const Palette& palette = style.palette;
  const Vec root{0.14F * scatter({frame, 0}), floor_level};
  Sketch sketch(style.cell, 0);
  if (frame % 2 == 0) {
    draw_clump(sketch, {root, 0, 0.36F, 0.13F, 0.04F}, frame,
               {palette.accent, mix(palette.accent, palette.tunnel.light, 0.6F)}, draw_mushroom);
    sketch.halo({root.x, 0.25F}, 0.4F, faded(palette.accent, 0.35F));
  } else {
    draw_clump(
        sketch, {root, 0, 0.42F, 0.04F, 0.1F}, frame,
        {mix(palette.tunnel.light, fern_green, 0.7F), mix(palette.tunnel.light, fern_green, 0.3F)},
        draw_frond);
  }
  return sketch.finish();
}

Image paint_roof_growth(const Style& style, int frame) {
  const Palette& palette = style.palette;
  const Vec root{0.18F * scatter({frame, 1}), -floor_level};
  Sketch sketch(style.cell, 0);
  draw_clump(sketch, {root, 0.5F, between(0.45F, 0.75F, real(frame) / ornament_kinds), 0.17F, 0},
             frame, {palette.earth.shade, mix(palette.tunnel.light, palette.earth.light, 0.4F)},
             draw_spike);
  return sketch.finish();
}

Image paint_bedrock_crystals(const Style& style, int frame) {
  const Palette& palette = style.palette;
  const float turns = 0.12F * scatter({frame, 2});
  const float height = between(0.35F, 0.7F, real(frame) / ornament_kinds);
  Sketch sketch(style.cell, 0);
  draw_clump(sketch, {turned({0, height / 2}, heading(turns)), turns, height, 0.04F, 0.1F}, frame,
             {palette.accent, mix(palette.accent, palette.tunnel.shade, 0.75F)}, draw_crystal);
  sketch.halo({}, 0.5F, faded(palette.accent, 0.4F));
  return sketch.finish();
}

}  // namespace rockfall::art
