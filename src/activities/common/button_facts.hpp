// The name and the action of each button beside the cave.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "art/ui/layout.hpp"
#include "input/keys.hpp"

namespace rockfall::app {

struct ButtonFacts {
  art::Button button;
  std::string_view name;  // As `state()` reports it.
  input::Action action;
};

inline constexpr auto button_facts = std::to_array<ButtonFacts>({
    {art::Button::pause, "pause", input::Action::pause},
    {art::Button::overview, "overview", input::Action::overview},
    {art::Button::hint, "hint", input::Action::hint},
    {art::Button::rewind, "rewind", input::Action::rewind},
    {art::Button::snap, "snap", input::Action::snap},
    {art::Button::fast, "fast", input::Action::fast},
    {art::Button::menu, "menu", input::Action::pause},
    {art::Button::play, "play", input::Action::start},
    {art::Button::slower, "slower", input::Action::down},
    {art::Button::faster, "faster", input::Action::up},
});
static_assert(button_facts.size() == art::button_count &&
              std::ranges::is_sorted(button_facts, {}, &ButtonFacts::button));

constexpr const ButtonFacts& facts_of(art::Button button) {
  return button_facts[static_cast<std::size_t>(button)];
}

}  // namespace rockfall::app
