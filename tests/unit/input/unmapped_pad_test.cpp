// Pads that have no standard mapping, in the shapes that systems give them.
#include "input/unmapped_pad.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace rockfall::input {
namespace {

// The standard buttons that are down after the pad's axes have taken each of these positions.
std::uint32_t buttons_after(const std::vector<std::vector<float>>& positions) {
  UnmappedPad pad;
  GamepadState state;
  for (const std::vector<float>& axes : positions) {
    state = pad.standardise({.button_count = 12, .axes = axes});
  }
  return state.buttons;
}

TEST(UnmappedPad, LastTwoAxesAreTheDpad) {
  EXPECT_EQ(buttons_after({{0, 0, -1, 0, 0, -1, 0, 0}}), 0U);
  EXPECT_EQ(buttons_after({{0, 0, -1, 0, 0, -1, 0, 0}, {0, 0, -1, 0, 0, -1, 1, 0}}),
            bit_of(PadButton::right));
  EXPECT_EQ(buttons_after({{0, 0, 0, 0, 0, 0}, {0, 0, 0, 0, -1, -1}}),
            bit_of(PadButton::left) | bit_of(PadButton::up));
}

TEST(UnmappedPad, TenthAxisPacksEightDirections) {
  const auto packed = [](int step) {
    std::vector<float> axes(10);
    axes.back() = (static_cast<float>(step) * 2 / 7) - 1;
    return axes;
  };
  constexpr int at_rest = 8;
  EXPECT_EQ(buttons_after({packed(at_rest)}), 0U);
  EXPECT_EQ(buttons_after({packed(at_rest), packed(0)}), bit_of(PadButton::up));
  EXPECT_EQ(buttons_after({packed(at_rest), packed(2)}), bit_of(PadButton::right));
  EXPECT_EQ(buttons_after({packed(at_rest), packed(4)}), bit_of(PadButton::down));
  EXPECT_EQ(buttons_after({packed(at_rest), packed(7)}),
            bit_of(PadButton::left) | bit_of(PadButton::up));
}

TEST(UnmappedPad, TriggersAndPedalsAtRestDoNotSteer) {
  EXPECT_EQ(buttons_after({{0, 0, 0, 0, -1, -1}}), 0U);
  // This trigger reports 0 until it is first pulled.
  EXPECT_EQ(buttons_after({{0, 0, 0, 0, 0, 0}, {0, 0, 0, 0, 0, -0.6F}, {0, 0, 0, 0, 0, -1}}), 0U);
  EXPECT_EQ(UnmappedPad().standardise({.axes = {0, -1}}).stick.y, 0);
}

TEST(UnmappedPad, FirstTwoAxesAreTheStick) {
  UnmappedPad pad;
  pad.standardise({.axes = {0.2F, 0}});
  const GamepadState state = pad.standardise({.axes = {-1, 0}});
  EXPECT_EQ(state.stick.x, -1);
  EXPECT_EQ(state.buttons, 0U);
}

TEST(UnmappedPad, FirstButtonChoosesAndExactlyOnePauses) {
  for (int count = 2; count <= 20; ++count) {
    std::vector<std::uint32_t> meanings;
    meanings.reserve(count);
    for (int button = 0; button < count; ++button) {
      meanings.push_back(UnmappedPad().standardise({1U << button, count}).buttons);
    }
    EXPECT_EQ(meanings.front(), bit_of(PadButton::south)) << count;
    EXPECT_EQ(std::ranges::count(meanings, bit_of(PadButton::start)), 1) << count;
  }
}

}  // namespace
}  // namespace rockfall::input
