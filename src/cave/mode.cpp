#include "cave/mode.hpp"

namespace rockfall {

std::string_view name_of(Mode mode) {
  return mode == Mode::dash ? "dash" : "rockfall";
}

std::string_view title_of(Mode mode) {
  return mode == Mode::dash ? "Dash" : "Rockfall";
}

std::optional<Mode> mode_named(std::string_view name) {
  for (const Mode mode : all_modes) {
    if (name_of(mode) == name) {
      return mode;
    }
  }
  return std::nullopt;
}

}  // namespace rockfall
