// What the player can ask for, and which physical keys ask for it.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "cave/geometry.hpp"

namespace rockfall::input {

enum class Action : std::uint8_t {
  left,
  up,
  right,
  down,
  start,  // Starts a waiting cave without moving, and presses the focused control of a menu.
  pause,
  give_up,
  overview,
  mute,
  full_screen,
  hint,
  rewind,     // Acts for as long as it is held.
  jump_back,  // To the last moment from which a win is known.
  show_me,
};

// `none` for the actions that are not directions.
Direction direction_of(Action action);

// `code` is a key's W3C name, which says where it is and not what is printed on it.
std::optional<Action> action_of(std::string_view code);

// What to call the action's first key: "H", "Space".
std::string_view key_label(Action action);

// The same number for the same key, to tell held keys apart.
int key_id(std::string_view code);

}  // namespace rockfall::input
