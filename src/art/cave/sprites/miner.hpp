// The miner, in every pose.
#pragma once

#include "art/cave/sprites/palette.hpp"

namespace rockfall::art {

enum class Act : std::uint8_t {
  stand,
  blink,
  walk,
  climb,
  descend,
  dig,
  dig_up,
  dig_down,
  push,
  snap,
  look_up,
  tap_foot,
  doze,
  cheer,
  dazed,
  dead,
};

// Every act is a loop of this many beats.
inline constexpr int miner_beats = 8;

constexpr int miner_frame(Act act, int beat, bool faces_left) {
  return (((static_cast<int>(act) * miner_beats) + beat) * 2) + (faces_left ? 1 : 0);
}

Image paint_miner(const Style& style, int frame);
}  // namespace rockfall::art
