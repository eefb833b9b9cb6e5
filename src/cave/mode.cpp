#include "cave/mode.hpp"

namespace rockfall {
namespace {

struct Words {
  std::string_view name;
  std::string_view title;
  std::string_view description;
};

// In the order of `Mode`.
constexpr auto words = std::to_array<Words>({
    {"dash", "Dash", "Falling diamonds pay"},
    {"rockfall", "Rockfall", "Falling diamonds kill"},
    {"puzzle", "Puzzle", "No clock, just rocks"},
});
static_assert(words.size() == all_modes.size());

}  // namespace

std::string_view name_of(Mode mode) {
  return words[static_cast<std::size_t>(mode)].name;
}

std::string_view title_of(Mode mode) {
  return words[static_cast<std::size_t>(mode)].title;
}

std::string_view description_of(Mode mode) {
  return words[static_cast<std::size_t>(mode)].description;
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
