// How the miner holds itself in each act. It faces right, and lengths are in cells.
#pragma once

#include "art/cave/sprites/miner.hpp"
#include "base/pixels.hpp"

namespace rockfall::art {

// How far below the middle of its cell a foot stands.
inline constexpr float sole = 0.43F;

enum class Eyes : std::uint8_t { open, wide, shut, screwed, smiling, crossed };

struct Pose {
  Vec body;        // How far the body and the head are from standing.
  float lean = 0;  // Angles are in turns, clockwise.
  float nod = 0;
  Vec stretch{1, 1};
  Vec near_foot{-0.1F, sole};
  Vec far_foot{0.11F, sole};
  Vec near_hand{-0.19F, 0.25F};
  Vec far_hand{0.26F, 0.26F};
  bool holds_pick = true;  // In the far hand.
  float pick = 0.1F;       // From upright.
  Eyes eyes = Eyes::open;
  Vec gaze{1, 0};
  bool mouth_open = false;
  bool sweats = false;
  float snore = 0;  // How far a snore has risen, from 0 to 1.
};

// `phase` runs from 0 to 1 through the act's loop.
Pose pose_of(Act act, float phase);

}  // namespace rockfall::art
