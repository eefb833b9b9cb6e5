// The names and the usual key of each action.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "input/keys.hpp"

namespace rockfall::input {

struct ActionFacts {
  Action action;
  std::string_view name;  // As a save has it.
  std::string_view label;
  std::string_view usual_key;
};

inline constexpr auto action_facts = std::to_array<ActionFacts>({
    {Action::left, "left", "Left", "KeyA"},
    {Action::up, "up", "Up", "KeyW"},
    {Action::right, "right", "Right", "KeyD"},
    {Action::down, "down", "Down", "KeyS"},
    {Action::start, "start", "Start", "Space"},
    {Action::pause, "pause", "Pause", "KeyP"},
    {Action::give_up, "give-up", "Give up", "KeyR"},
    {Action::overview, "overview", "Whole cave", "KeyV"},
    {Action::mute, "mute", "Mute", "KeyM"},
    {Action::full_screen, "full-screen", "Full screen", "KeyF"},
    // Help is in the middle of the keyboard: under whichever hand is not steering, out of reach of
    // a slip, and where AZERTY and QWERTZ print the same letters.
    {Action::hint, "hint", "Hint", "KeyH"},
    {Action::rewind, "rewind", "Rewind", "KeyB"},
    {Action::jump_back, "jump-back", "Jump back", "KeyJ"},
    {Action::show_me, "show-me", "Show me", "KeyG"},
    {Action::snap, "snap", "Snap", "KeyE"},
    {Action::share, "share", "Share", "KeyC"},
    {Action::fast, "fast", "Fast", "KeyT"},
});
static_assert(action_facts.size() == action_count &&
              std::ranges::is_sorted(action_facts, {}, &ActionFacts::action));

constexpr const ActionFacts& facts_of(Action action) {
  return action_facts[static_cast<std::size_t>(action)];
}

}  // namespace rockfall::input
