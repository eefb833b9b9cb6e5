#include "input/bindings.hpp"

#include <algorithm>

#include "input/action_facts.hpp"

namespace rockfall::input {
namespace {

struct FixedKey {
  std::string_view code;
  Action action;
};

constexpr auto fixed_keys = std::to_array<FixedKey>({
    {"ArrowLeft", Action::left},
    {"ArrowUp", Action::up},
    {"ArrowRight", Action::right},
    {"ArrowDown", Action::down},
    {"Enter", Action::start},
    {"NumpadEnter", Action::start},
    {"Escape", Action::pause},
    {"Backspace", Action::rewind},
    {"ShiftLeft", Action::snap},
    {"ShiftRight", Action::snap},
});

std::optional<Action> fixed_action_for(std::string_view code) {
  const auto found = std::ranges::find(fixed_keys, code, &FixedKey::code);
  return found != fixed_keys.end() ? std::optional(found->action) : std::nullopt;
}

// Removes and returns the text before the next `separator`.
std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), taken.size() + 1));
  return taken;
}

}  // namespace

Bindings::Bindings(std::string_view text) {
  std::ranges::transform(action_facts, keys_.begin(), &ActionFacts::usual_key);
  while (!text.empty()) {
    std::string_view pair = take_until(text, ' ');
    const auto named = std::ranges::find(action_facts, take_until(pair, ':'), &ActionFacts::name);
    if (named != action_facts.end()) {
      bind(named->action, pair);
    }
  }
}

std::optional<Action> Bindings::in_play(std::string_view code) const {
  const std::optional<Action> chosen = chosen_for(code);
  return chosen ? chosen : fixed_action_for(code);
}

std::optional<Action> Bindings::in_menu(std::string_view code) const {
  const std::optional<Action> fixed = fixed_action_for(code);
  // Menus have no use for snapping, so Shift keeps whatever job the player gave it.
  return fixed && fixed != Action::snap ? fixed : chosen_for(code);
}

const std::string& Bindings::key_of(Action action) const {
  return keys_[static_cast<std::size_t>(action)];
}

bool Bindings::arrows_move() const {
  return std::ranges::all_of(fixed_keys, [&](const FixedKey& key) {
    return direction_of(key.action) == Direction::none || in_play(key.code) == key.action;
  });
}

std::optional<Action> Bindings::bind(Action action, std::string_view code) {
  const std::optional<Action> owner = chosen_for(code);
  if (!can_bind(code) || owner == action) {
    return std::nullopt;
  }
  std::string& key = keys_[static_cast<std::size_t>(action)];
  if (owner) {
    key.swap(keys_[static_cast<std::size_t>(*owner)]);
  } else {
    key = code;
  }
  return owner;
}

std::string Bindings::text() const {
  std::string text;
  for (std::size_t i = 0; i < action_count; ++i) {
    if (keys_[i] != action_facts[i].usual_key) {
      text.append(text.empty() ? "" : " ").append(action_facts[i].name).append(":" + keys_[i]);
    }
  }
  return text;
}

std::optional<Action> Bindings::chosen_for(std::string_view code) const {
  const auto found = std::ranges::find(keys_, code);
  return found != keys_.end() ? std::optional(static_cast<Action>(found - keys_.begin()))
                              : std::nullopt;
}

}  // namespace rockfall::input
