#include "input/keys.hpp"

#include <array>

#include "cave/hash.hpp"

namespace rockfall::input {
namespace {

struct Binding {
  std::string_view code;
  Action action;
};

constexpr auto bindings = std::to_array<Binding>({
    {"ArrowLeft", Action::left},
    {"KeyA", Action::left},
    {"ArrowUp", Action::up},
    {"KeyW", Action::up},
    {"ArrowRight", Action::right},
    {"KeyD", Action::right},
    {"ArrowDown", Action::down},
    {"KeyS", Action::down},
    {"Space", Action::start},
    {"Enter", Action::start},
    {"KeyP", Action::pause},
    {"Escape", Action::pause},
    {"KeyR", Action::give_up},
    {"KeyV", Action::overview},
    {"KeyM", Action::mute},
    {"KeyF", Action::full_screen},
});

}  // namespace

Direction direction_of(Action action) {
  return action <= Action::down ? straight_directions[static_cast<std::size_t>(action)]
                                : Direction::none;
}

std::optional<Action> action_of(std::string_view code) {
  for (const Binding& binding : bindings) {
    if (binding.code == code) {
      return binding.action;
    }
  }
  return std::nullopt;
}

int key_id(std::string_view code) {
  Hash hash;
  hash.add_text(code);
  return static_cast<int>(hash.value());
}

}  // namespace rockfall::input
