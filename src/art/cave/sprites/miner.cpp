#include "art/cave/sprites/miner.hpp"

#include "art/cave/sprites/lights.hpp"
#include "art/cave/sprites/miner_pose.hpp"
#include "art/cave/sprites/sketch.hpp"

namespace rockfall::art {
namespace {

constexpr Tones skin{rgb(0xFFDDB8), rgb(0xF4AE88)};
constexpr Tones ruddy{rgb(0xFFB896), rgb(0xE87868)};
constexpr Tones whiskers{rgb(0xE0782C), rgb(0x9A4018)};  // Not grey, which is a boulder's colour.
constexpr Tones helmet{rgb(0xFFF060), rgb(0xFFB818)};
constexpr Tones helmet_rim{rgb(0xFFC428), rgb(0xC86E10)};
constexpr Tones shirt{rgb(0xFFFFFF), rgb(0xE0D4C0)};
constexpr Tones gullet{outline_ink, rgb(0xD83840)};
constexpr Tones denim{rgb(0x6CA8FF), rgb(0x4474E4)};
constexpr Tones leather{rgb(0xD08C50), rgb(0x8C5030)};
constexpr Tones pick_iron{rgb(0xF4F8FF), rgb(0x8C9CC0)};
constexpr Tones sweat{rgb(0xFFFFFF), rgb(0x6CD0FF)};

// The miner is a little larger than its cell, so that the eye finds it first.
constexpr float stature = 1.16F;
// In a smaller cell, a second outline would blur the figure.
constexpr int smallest_edged_cell = 22;
constexpr Vec between_feet{0, 0.42F};
constexpr Vec hips{0, 0.3F};
constexpr Vec neck_from_hips{0, -0.27F};

// The head's parts are measured from the neck.
void draw_eye(Sketch& sketch, Vec centre, float inwards, const Pose& pose) {
  constexpr float line = 0.017F;
  constexpr float reach = 0.04F;
  const auto draw_line = [&](Vec from, Vec to) {
    sketch.stroke({centre + (from * reach), centre + (to * reach), line}, flat(outline_ink));
  };
  if (pose.eyes == Eyes::shut) {
    draw_line({-1, 0.4F}, {1, 0.4F});
  } else if (pose.eyes == Eyes::screwed) {
    draw_line({-inwards, -0.9F}, {inwards, 0});
    draw_line({-inwards, 0.9F}, {inwards, 0});
  } else if (pose.eyes == Eyes::smiling) {
    draw_line({-1.1F, 0.5F}, {0, -0.6F});
    draw_line({1.1F, 0.5F}, {0, -0.6F});
  } else if (pose.eyes == Eyes::crossed) {
    draw_line({-1, -1}, {1, 1});
    draw_line({-1, 1}, {1, -1});
  } else {
    const float size = pose.eyes == Eyes::wide ? 1.2F : 1;
    sketch.oval({centre, Vec{0.062F, 0.072F} * size}, flat(pure_white));
    sketch.oval({centre + (pose.gaze * 0.02F), {0.037F, 0.052F}}, flat(outline_ink));
  }
}

void draw_helmet(Sketch& sketch) {
  constexpr Oval dome{{0, -0.29F}, {0.29F, 0.24F}};
  constexpr Stroke brim{{-0.3F, -0.27F}, {0.35F, -0.29F}, 0.036F};
  constexpr Stroke shine{{-0.18F, -0.4F}, {-0.08F, -0.46F}, 0.022F};
  constexpr Oval lamp{{0.19F, -0.41F}, {0.1F, 0.105F}};
  constexpr Oval lens{{0.21F, -0.41F}, {0.066F, 0.076F}};
  Shape shell = ellipse(dome.centre, dome.radii);
  for (Vec& corner : shell) {
    corner.y = std::min(corner.y, dome.centre.y);
  }
  sketch.shape(shell, helmet);
  sketch.stroke(shine, flat(mix(helmet.light, pure_white, 0.75F)));
  sketch.stroke(brim, helmet_rim);
  sketch.oval(lamp, leather);
  sketch.oval(lens, flat(pure_white));
}

void draw_head(Sketch& sketch, const Pose& pose) {
  constexpr Oval face{{0.01F, -0.14F}, {0.26F, 0.21F}};
  constexpr Oval sideburn{{-0.19F, -0.14F}, {0.08F, 0.14F}};
  constexpr Oval beard{{0.04F, 0.02F}, {0.24F, 0.115F}};
  constexpr Oval nose{{0.13F, -0.07F}, {0.07F, 0.055F}};
  constexpr Oval mouth{{0.1F, 0.035F}, {0.055F, 0.045F}};
  constexpr std::array grin{Vec{-0.07F, -0.03F}, Vec{0.24F, -0.03F}, Vec{0.19F, 0.07F},
                            Vec{0.09F, 0.11F}, Vec{-0.02F, 0.07F}};
  constexpr Stroke teeth{{-0.01F, 0.005F}, {0.18F, 0.005F}, 0.024F};
  constexpr Vec near_eye{0, -0.165F};
  constexpr Vec far_eye{0.18F, -0.17F};
  sketch.oval(face, skin);
  sketch.oval(sideburn, whiskers);
  sketch.oval(beard, whiskers);
  if (pose.eyes == Eyes::smiling) {
    sketch.polygon(grin, flat(outline_ink));
    sketch.stroke(teeth, flat(pure_white));
  } else if (pose.mouth_open) {
    sketch.oval(mouth, gullet);
  }
  draw_eye(sketch, near_eye, 1, pose);
  draw_eye(sketch, far_eye, -1, pose);
  sketch.oval(nose, ruddy);
  draw_helmet(sketch);
}

void draw_pick(Sketch& sketch, const Pose& pose) {
  constexpr Stroke handle{{0, 0.08F}, {0, -0.33F}, 0.026F};
  constexpr std::array blade{Vec{-0.17F, -0.25F}, Vec{-0.09F, -0.34F}, Vec{0, -0.365F},
                             Vec{0.11F, -0.33F},  Vec{0.22F, -0.21F},  Vec{0.03F, -0.275F}};
  sketch.place({.shift = pose.far_hand, .turns = pose.pick});
  sketch.stroke(handle, leather);
  sketch.polygon(blade, pick_iron);
}

void draw_arm(Sketch& sketch, Vec shoulder, Vec hand) {
  sketch.place({});
  sketch.stroke({shoulder, hand, 0.058F}, shirt);
  sketch.oval({hand, {0.062F, 0.062F}}, skin);
}

void draw_leg(Sketch& sketch, Vec hip, Vec foot) {
  sketch.place({});
  sketch.stroke({hip, foot - Vec{0, 0.03F}, 0.066F}, flat(denim.shade));
  sketch.stroke({foot - Vec{0.02F, 0}, foot + Vec{0.06F, 0}, 0.055F}, leather);
}

// These parts are measured from the hips.
void draw_trunk(Sketch& sketch) {
  constexpr Box chest{-0.19F, -0.27F, 0.38F, 0.26F};
  constexpr Box overalls{-0.18F, -0.11F, 0.36F, 0.17F};
  sketch.slab(chest, 0.1F, shirt);
  sketch.slab(overalls, 0.07F, denim);
  for (const float x : {-0.07F, 0.11F}) {
    sketch.stroke({{x, chest.y + 0.05F}, {x, overalls.y}, 0.028F}, flat(denim.light));
    sketch.oval({{x, overalls.y + 0.03F}, {0.022F, 0.022F}}, helmet);
  }
}

void draw_mood(Sketch& sketch, const Pose& pose, float phase) {
  constexpr std::array drop{Vec{0, -0.09F}, Vec{0.05F, 0},        Vec{0.035F, 0.045F},
                            Vec{0, 0.058F}, Vec{-0.035F, 0.045F}, Vec{-0.05F, 0}};
  constexpr std::array zigzag{Vec{-0.08F, -0.08F}, Vec{0.08F, -0.08F}, Vec{-0.08F, 0.08F},
                              Vec{0.08F, 0.08F}};
  if (pose.sweats) {
    sketch.place({.shift = Vec{-0.37F, -0.2F} + (Vec{-0.08F, 0.14F} * phase)});
    sketch.polygon(drop, sweat);
  }
  if (pose.snore > 0) {
    const float size = 0.6F + (0.6F * pose.snore);
    sketch.place({.shift = {0.5F, -0.2F - (0.4F * pose.snore)}, .stretch = {size, size}});
    for (std::size_t i = 1; i < zigzag.size(); ++i) {
      sketch.stroke({zigzag[i - 1], zigzag[i], 0.022F}, pick_iron);
    }
  }
}

}  // namespace

Image paint_miner(const Style& style, int frame) {
  const float phase = real(frame / 2 % miner_beats) / miner_beats;
  const Pose pose = pose_of(static_cast<Act>(frame / 2 / miner_beats), phase);
  const Vec waist = hips + pose.body;
  const Vec collar = waist + turned(neck_from_hips * pose.stretch.y, heading(pose.lean));
  const Vec seat{waist.x, std::min(waist.y, pose.near_foot.y)};
  Sketch sketch(style.cell, 0.6F);
  sketch.zoom(stature, between_feet);
  if (pose.holds_pick) {
    draw_pick(sketch, pose);
  }
  draw_arm(sketch, collar + Vec{0.12F, 0.1F}, pose.far_hand);
  draw_leg(sketch, seat + Vec{0.08F, 0}, pose.far_foot);
  draw_leg(sketch, seat - Vec{0.08F, 0}, pose.near_foot);
  sketch.place({seat, pose.lean, pose.stretch});
  draw_trunk(sketch);
  draw_arm(sketch, collar + Vec{-0.14F, 0.1F}, pose.near_hand);
  sketch.place({collar, pose.lean + pose.nod, pose.stretch});
  draw_head(sketch, pose);
  draw_mood(sketch, pose, phase);
  sketch.outline();
  if (style.cell >= smallest_edged_cell) {
    sketch.outline(lamplit_edge);
  }
  if (frame % 2 == 1) {
    sketch.mirror();
  }
  return sketch.finish();
}

}  // namespace rockfall::art
