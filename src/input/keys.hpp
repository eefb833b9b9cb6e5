// What the player can ask for, and the physical keys that can ask for it.
#pragma once

#include <cstdint>
#include <string>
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
  snap,  // While it is held, a direction acts on the next cell without entering it.
  share,
  fast,  // While it is held, a classic cave runs fast.
};
inline constexpr std::size_t action_count = static_cast<std::size_t>(Action::fast) + 1;

// Gives `none` for the actions that are not directions.
Direction direction_of(Action action);
Action action_towards(Direction direction);

// `code` is a key's W3C name, which says where it is and not what is printed on it. This gives what
// a US keyboard prints there, and nothing for a key that cannot be bound.
std::string usual_name(std::string_view code);
// False for Enter, Escape and the keys of the browser and the system: Tab, Ctrl, F5 and so on.
bool can_bind(std::string_view code);

// The same number for the same key, to tell held keys apart.
int key_id(std::string_view code);

}  // namespace rockfall::input
