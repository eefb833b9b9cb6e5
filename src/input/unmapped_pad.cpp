#include "input/unmapped_pad.hpp"

#include <array>
#include <cmath>

namespace rockfall::input {
namespace {

// How far a cheap pad's axis may be from 0 or 1 and still mean it.
constexpr float axis_tolerance = 0.15F;
constexpr std::size_t stick_axes = 2;
constexpr std::size_t packed_dpad_axis = 9;

constexpr std::uint32_t first_buttons(int count) {
  return (1U << count) - 1;
}

// Linux gives this order to an Xbox pad and to its many imitations. The ninth is the logo.
constexpr auto xbox_buttons = std::to_array<std::uint32_t>({
    bit_of(PadButton::south),
    bit_of(PadButton::east),
    bit_of(PadButton::west),
    bit_of(PadButton::north),
    bit_of(PadButton::left_shoulder),
    bit_of(PadButton::right_shoulder),
    bit_of(PadButton::select),
    bit_of(PadButton::start),
    0,
    bit_of(PadButton::left_stick),
    bit_of(PadButton::right_stick),
});

// Other pads follow the standard order for as long as they have buttons.
std::uint32_t standard_buttons(std::uint32_t down, int count) {
  const auto is_down = [&](std::size_t button) { return ((down >> button) & 1U) != 0; };
  if (count == static_cast<int>(xbox_buttons.size())) {
    std::uint32_t buttons = 0;
    for (std::size_t button = 0; button < xbox_buttons.size(); ++button) {
      buttons |= is_down(button) ? xbox_buttons[button] : 0;
    }
    return buttons;
  }
  // A pad that is too small to reach Start pauses with its last button.
  if (count > 1 && count <= static_cast<int>(PadButton::start)) {
    return (down & first_buttons(count - 1)) | (is_down(count - 1) ? bit_of(PadButton::start) : 0);
  }
  const bool has_dpad_buttons = count >= pad_button_count;
  return down &
         first_buttons(has_dpad_buttons ? pad_button_count : static_cast<int>(PadButton::up));
}

// Eight even steps go clockwise, from up at -1 to up and left at 1.
std::uint32_t unpack_dpad(float value) {
  constexpr std::array clockwise{PadButton::up, PadButton::right, PadButton::down, PadButton::left};
  constexpr long last_step = 7;
  const long step = std::lround((value + 1) / 2 * last_step);
  if (step < 0 || step > last_step) {
    return 0;
  }
  return bit_of(clockwise[step / 2]) | bit_of(clockwise[(step + 1) / 2 % clockwise.size()]);
}

}  // namespace

GamepadState UnmappedPad::standardise(const UnmappedState& state) {
  histories_.resize(state.axes.size());
  for (std::size_t axis = 0; axis < state.axes.size(); ++axis) {
    const float distance = std::abs(state.axes[axis]);
    AxisHistory& history = histories_[axis];
    // A worn stick rests well off its centre.
    history.was_centred |= distance < releasing_tilt;
    history.was_part_way |= distance > axis_tolerance && distance < 1 - axis_tolerance;
    history.was_out_of_range |= distance > 1 + axis_tolerance;
  }
  const auto tilt = [&](std::size_t axis) {
    return axis < histories_.size() && histories_[axis].was_centred ? state.axes[axis] : 0.0F;
  };
  return {standard_buttons(state.buttons, state.button_count) | dpad_buttons(state.axes),
          {tilt(0), tilt(1)}};
}

std::uint32_t UnmappedPad::dpad_buttons(const std::vector<float>& axes) const {
  if (axes.size() > packed_dpad_axis && histories_[packed_dpad_axis].was_out_of_range) {
    return unpack_dpad(axes[packed_dpad_axis]);
  }
  if (axes.size() < stick_axes + 2) {
    return 0;
  }
  const auto pressed = [&](std::size_t axis, PadButton negative, PadButton positive) {
    const AxisHistory& history = histories_[axis];
    if (!history.was_centred || history.was_part_way || std::abs(axes[axis]) < engaging_tilt) {
      return 0U;
    }
    return bit_of(axes[axis] < 0 ? negative : positive);
  };
  return pressed(axes.size() - 2, PadButton::left, PadButton::right) |
         pressed(axes.size() - 1, PadButton::up, PadButton::down);
}

}  // namespace rockfall::input
