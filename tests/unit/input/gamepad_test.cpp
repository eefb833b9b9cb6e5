// Sticks, and what buttons do.
#include "input/gamepad.hpp"

#include <gtest/gtest.h>

namespace rockfall::input {
namespace {

TEST(Gamepads, StickThatDriftsTremblesOrSpringsBackPressesOnce) {
  Gamepads pads;
  std::vector<PadButton> presses;
  for (const float x : {0.2F, 0.6F, 0.5F, 0.6F, 1.0F, -0.4F, 0.0F}) {
    for (const PadChange& change : pads.update(0, {.stick = {x, 0}})) {
      if (change.down) {
        presses.push_back(change.button);
      }
    }
  }
  EXPECT_EQ(presses, std::vector{PadButton::right});
}

TEST(Gamepads, GivingUpHasAButtonOnlyWhileItIsOffered) {
  EXPECT_EQ(action_in_play(PadButton::right_trigger, {}), Action::fast);
  EXPECT_EQ(action_in_play(PadButton::left_shoulder, {}), std::nullopt);
  EXPECT_EQ(action_in_play(PadButton::left_shoulder, {Action::give_up}), Action::give_up);
}

}  // namespace
}  // namespace rockfall::input
