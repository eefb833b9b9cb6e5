// Turns what each gamepad reports into presses and releases, and says what its buttons do.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "base/pixels.hpp"
#include "input/keys.hpp"
#include "input/steering.hpp"

namespace rockfall::input {

// By position, in the order of the W3C's standard gamepad.
enum class PadButton : std::uint8_t {
  south,
  east,
  west,
  north,
  left_shoulder,
  right_shoulder,
  left_trigger,
  right_trigger,
  select,
  start,
  left_stick,
  right_stick,
  up,
  down,
  left,
  right,
};
inline constexpr int pad_button_count = static_cast<int>(PadButton::right) + 1;

// A stick or a trigger presses at the first share of its travel and releases at the second. Between
// the two it stays as it was, so that a trembling thumb does not press again.
inline constexpr float engaging_tilt = 0.55F;
inline constexpr float releasing_tilt = 0.35F;

constexpr std::uint32_t bit_of(PadButton button) {
  return 1U << static_cast<unsigned>(button);
}

struct GamepadState {
  std::uint32_t buttons = 0;  // Those that are down, by `bit_of`.
  Vec stick;                  // From -1 to 1, rightwards and downwards.
};

// The stick is reported as the d-pad's buttons, with a source of its own.
struct PadChange {
  Source source;
  PadButton button = PadButton::south;
  bool down = false;
};

class Gamepads {
 public:
  // What has changed since that pad last reported. A pad is plugged in by reporting.
  std::vector<PadChange> update(int id, const GamepadState& state);
  // Returns a release for everything that the pad held.
  std::vector<PadChange> unplug(int id);

 private:
  struct Pad {
    int id = 0;
    std::uint32_t buttons = 0;
    Direction stick = Direction::none;
  };

  std::vector<Pad> pads_;
};

// `offered` are the actions of the banner on the screen. An action that would be costly to press by
// mistake, such as giving up, has a button only while it is offered.
std::optional<Action> action_in_play(PadButton button, const std::vector<Action>& offered);
std::optional<Action> action_in_menu(PadButton button);
// As an Xbox pad prints it; empty if the action has no button.
std::string_view button_name(Action action);

}  // namespace rockfall::input
