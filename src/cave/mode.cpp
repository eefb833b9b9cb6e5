#include "cave/mode.hpp"

namespace rockfall {

std::string_view name_of(Mode mode) {
  constexpr std::array<std::string_view, dealt_modes.size()> names{"dash", "rockfall", "puzzle"};
  return names[static_cast<std::size_t>(mode)];
}

std::string_view title_of(Mode mode) {
  constexpr std::array<std::string_view, dealt_modes.size()> titles{"Dash", "Rockfall", "Puzzle"};
  return titles[static_cast<std::size_t>(mode)];
}

std::optional<Mode> mode_named(std::string_view name, std::span<const Mode> among) {
  for (const Mode mode : among) {
    if (name_of(mode) == name) {
      return mode;
    }
  }
  return std::nullopt;
}

}  // namespace rockfall
