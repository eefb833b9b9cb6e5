#include "art/cave/sprites/miner_pose.hpp"

#include "art/maths.hpp"
#include "base/assert.hpp"

namespace rockfall::art {
namespace {

constexpr Vec upwards{0.3F, -1};
constexpr Vec downwards{0.5F, 1};

Pose standing(float phase) {
  return {.body = {0, 0.012F * wave(phase)}};
}

Vec striding_foot(float phase) {
  const Vec swing = heading(phase);
  return {0.19F * swing.x, sole + std::min(0.0F, 0.1F * swing.y)};
}

Pose walking(float phase) {
  const float swing = heading(phase).x;
  return {.body = {0.02F, -0.04F * std::abs(wave(phase))},
          .lean = 0.018F,
          .near_foot = striding_foot(phase),
          .far_foot = striding_foot(phase + 0.5F),
          .near_hand = {-0.12F - (0.14F * swing), 0.23F},
          .far_hand = {0.24F + (0.04F * swing), 0.19F},
          .pick = 0.08F - (0.02F * swing)};
}

// `way` is -1 going up, and 1 going down.
Pose clambering(float phase, float way) {
  const float reach = 0.07F * wave(phase);
  return {.nod = 0.035F * way,
          .near_foot = {-0.13F, sole - 0.04F + reach},
          .far_foot = {0.13F, sole - 0.04F - reach},
          .near_hand = {-0.32F, 0.04F - reach},
          .far_hand = {0.33F, 0.06F + reach},
          .pick = 0.03F,
          .gaze = way < 0 ? upwards : downwards};
}

// A loop has two blows. Each starts with the pick already down, because the earth is gone at once.
Pose digging(Pose pose, float phase, float aim) {
  constexpr Vec shoulder{0.1F, 0.1F};
  const float raised = 0.5F - (0.5F * heading(2 * phase).x);
  pose.pick = aim - (0.16F * raised);
  pose.far_hand = shoulder + (heading(pose.pick - 0.22F) * 0.22F);
  pose.lean += 0.02F * (1 - raised);
  return pose;
}

Pose reaching_up(float phase) {
  Pose pose = clambering(phase, -1);
  const float raised = 0.5F + (0.5F * heading(2 * phase).x);
  pose.far_hand = {0.36F, -0.08F - (0.2F * raised)};
  pose.pick = 0.07F - (0.1F * raised);
  return pose;
}

Pose pushing(float phase) {
  const float tremble = 0.012F * wave(2 * phase);
  return {.body = {0.09F + tremble, 0.04F},
          .lean = 0.045F,
          .near_foot = {-0.24F + (0.06F * wave(phase)), sole},
          .far_foot = {-0.02F - (0.06F * wave(phase)), sole},
          .near_hand = {0.44F, 0.2F},
          .far_hand = {0.48F, 0.06F},
          .holds_pick = false,
          .eyes = Eyes::screwed,
          .sweats = true};
}

// A lunge with the pick, from feet that stay planted.
Pose snapping(float phase) {
  return digging({.body = {0.08F, 0.04F},
                  .lean = 0.03F,
                  .near_foot = {-0.22F, sole},
                  .far_foot = {0.2F, sole},
                  .near_hand = {-0.3F, 0.1F},
                  .mouth_open = true},
                 phase, 0.27F);
}

Pose cowering(float phase) {
  return {.body = {0.008F * wave(2 * phase), 0.05F},
          .nod = -0.05F,
          .eyes = Eyes::wide,
          .gaze = upwards,
          .mouth_open = true,
          .sweats = true};
}

Pose tapping_foot(float phase) {
  return {.far_foot = {0.15F, sole - std::max(0.0F, 0.08F * wave(2 * phase))},
          .near_hand = {-0.14F, 0.2F},
          .gaze = {-0.6F, 0}};
}

Pose dozing(float phase) {
  return {.body = {-0.03F, 0.08F + (0.012F * wave(phase))},
          .lean = -0.015F,
          .nod = 0.05F,
          .near_foot = {0.16F, sole},
          .far_foot = {0.28F, sole - 0.02F},
          .near_hand = {-0.2F, 0.4F},
          .holds_pick = false,
          .eyes = Eyes::shut,
          .snore = phase + 0.1F};
}

Pose cheering(float phase) {
  const Vec hop{0, -0.2F * wave(phase / 2)};
  return {.body = hop,
          .nod = -0.025F,
          .near_foot = Vec{-0.16F, sole} + (hop * 1.2F),
          .far_foot = Vec{0.16F, sole} + (hop * 1.2F),
          .near_hand = Vec{-0.39F, -0.1F} + (hop * 1.3F),
          .far_hand = Vec{0.39F, -0.1F} + (hop * 1.3F),
          .pick = 0.08F,
          .eyes = Eyes::smiling,
          .mouth_open = true};
}

Pose knocked_down() {
  Pose pose = dozing(0);
  pose.nod = -0.04F;
  pose.eyes = Eyes::crossed;
  pose.mouth_open = true;
  pose.snore = 0;
  return pose;
}

constexpr Pose flattened{.body = {0, 0.2F},
                         .nod = -0.03F,
                         .stretch = {1.15F, 0.78F},
                         .near_foot = {-0.33F, sole},
                         .far_foot = {0.3F, sole},
                         .near_hand = {-0.46F, 0.32F},
                         .far_hand = {0.46F, 0.32F},
                         .holds_pick = false,
                         .eyes = Eyes::crossed,
                         .mouth_open = true};

}  // namespace

Pose pose_of(Act act, float phase) {
  ROCKFALL_ASSERT(phase >= 0 && phase <= 1);
  switch (act) {
    case Act::stand:
      return standing(phase);
    case Act::blink:
      return {.eyes = Eyes::shut};
    case Act::walk:
      return walking(phase);
    case Act::climb:
      return clambering(phase, -1);
    case Act::descend:
      return clambering(phase, 1);
    case Act::dig:
      return digging(walking(phase), phase, 0.27F);
    case Act::dig_up:
      return reaching_up(phase);
    case Act::dig_down:
      return digging(clambering(phase, 1), phase, 0.47F);
    case Act::push:
      return pushing(phase);
    case Act::snap:
      return snapping(phase);
    case Act::look_up:
      return cowering(phase);
    case Act::tap_foot:
      return tapping_foot(phase);
    case Act::doze:
      return dozing(phase);
    case Act::cheer:
      return cheering(phase);
    case Act::dazed:
      return knocked_down();
    case Act::dead:
      break;
  }
  return flattened;
}

}  // namespace rockfall::art
