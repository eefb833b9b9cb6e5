// What Ctrl or Cmd with a letter asks for in every program.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace rockfall::input {

enum class Shortcut : std::uint8_t { undo, redo, cut, copy, paste, save };

// The capital that a key stands for in a shortcut, or 0. That is the one which the layout has
// `printed` on it. In a script without Latin letters it is the one that a US keyboard has at
// `code`.
char shortcut_letter(std::string_view code, std::string_view printed);

std::optional<Shortcut> shortcut_for(char letter, bool shift);

}  // namespace rockfall::input
