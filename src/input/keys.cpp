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
    // Help is in the middle of the keyboard: under whichever hand is not steering, out of reach of
    // a slip, and where AZERTY and QWERTZ print the same letters.
    {"KeyH", Action::hint},
    {"KeyB", Action::rewind},
    {"Backspace", Action::rewind},
    {"KeyJ", Action::jump_back},
    {"KeyG", Action::show_me},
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

std::string_view key_label(Action action) {
  constexpr std::string_view letter = "Key";
  for (const Binding& binding : bindings) {
    if (binding.action == action) {
      return binding.code.substr(binding.code.starts_with(letter) ? letter.size() : 0);
    }
  }
  return {};
}

int key_id(std::string_view code) {
  Hash hash;
  hash.add_text(code);
  return static_cast<int>(hash.value());
}

}  // namespace rockfall::input
