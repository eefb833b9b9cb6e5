// Makes sense of a gamepad whose layout the browser or SDL does not know.
#pragma once

#include <cstdint>
#include <vector>

#include "input/gamepad.hpp"

namespace rockfall::input {

// The buttons and axes in the device's own order.
struct UnmappedState {
  std::uint32_t buttons = 0;  // Bit N is set while button N is down.
  int button_count = 0;
  std::vector<float> axes;  // From -1 to 1.
};

// Such a pad does not say which axis is which, so this goes by custom. The first two axes are a
// stick. The d-pad is the last two axes, or all eight of its directions are packed into the tenth.
//
// The last two axes may as well be triggers or pedals, which rest at -1 and would steer the miner
// for ever. So an axis counts only once it has been seen centred, and stops counting as a d-pad
// once it has been seen part of the way out, which a d-pad never is.
class UnmappedPad {
 public:
  // Call it with every state of one pad, in order.
  GamepadState standardise(const UnmappedState& state);

 private:
  struct AxisHistory {
    bool was_centred = false;
    bool was_part_way = false;
    bool was_out_of_range = false;  // Which is how a packed d-pad rests.
  };

  [[nodiscard]] std::uint32_t dpad_buttons(const std::vector<float>& axes) const;

  std::vector<AxisHistory> histories_;
};

}  // namespace rockfall::input
