// Which physical key asks for each action.
//
// Every action has exactly one key that the player may change. The arrows, Enter, Escape,
// Backspace and Shift also have fixed actions. In play, the player's choice for a key comes before
// its fixed action. In menus the fixed action comes first, so no choice can lock a player out.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "input/keys.hpp"

namespace rockfall::input {

class Bindings {
 public:
  // Reads what `text()` wrote, and ignores whatever it does not understand.
  explicit Bindings(std::string_view text = {});

  [[nodiscard]] std::optional<Action> in_play(std::string_view code) const;
  [[nodiscard]] std::optional<Action> in_menu(std::string_view code) const;
  [[nodiscard]] const std::string& key_of(Action action) const;
  // False once the player has given an arrow to some other action.
  [[nodiscard]] bool arrows_move() const;

  // If another action had the key, the two swap and that one is returned. A key that cannot be
  // bound changes nothing.
  std::optional<Action> bind(Action action, std::string_view code);

  // The keys that are not the usual ones, as in "hint:KeyT rewind:KeyZ".
  [[nodiscard]] std::string text() const;

 private:
  [[nodiscard]] std::optional<Action> chosen_for(std::string_view code) const;

  std::array<std::string, action_count> keys_;
};

}  // namespace rockfall::input
