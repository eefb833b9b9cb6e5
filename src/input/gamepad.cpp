#include "input/gamepad.hpp"

#include <algorithm>
#include <array>

#include "input/nearest_direction.hpp"

namespace rockfall::input {
namespace {

// The parts of a pad are numbered: its buttons, and then its stick.
constexpr int stick_part = pad_button_count;

struct ButtonUse {
  PadButton button;
  Action action;
  std::string_view name;
  bool only_when_offered = false;
};

// The directions come first, in the order of `Action`.
constexpr auto uses = std::to_array<ButtonUse>({
    {PadButton::left, Action::left, ""},
    {PadButton::up, Action::up, ""},
    {PadButton::right, Action::right, ""},
    {PadButton::down, Action::down, ""},
    {PadButton::south, Action::start, "A"},
    {PadButton::east, Action::snap, "B"},
    {PadButton::west, Action::rewind, "X"},
    {PadButton::north, Action::hint, "Y"},
    {PadButton::start, Action::pause, "Start"},
    {PadButton::select, Action::overview, "Back"},
    {PadButton::right_shoulder, Action::jump_back, "RB", true},
    {PadButton::right_shoulder, Action::share, "RB", true},
    {PadButton::left_shoulder, Action::give_up, "LB", true},
    {PadButton::left_shoulder, Action::show_me, "LB", true},
    {PadButton::right_trigger, Action::fast, "RT"},
});

Source source_of(int pad, int part) {
  const auto id = (static_cast<unsigned>(pad) * (stick_part + 1)) + part;
  return {Device::gamepad, static_cast<int>(id)};
}

PadButton button_towards(Direction direction) {
  return uses[static_cast<std::size_t>(action_towards(direction))].button;
}

Direction stick_direction(Vec stick, Direction present) {
  const Direction pushed = nearest_direction(stick, present);
  // A stick that springs back past its centre has not been pushed the other way.
  const float needed = pushed == present ? releasing_tilt : engaging_tilt;
  return (stick.x * stick.x) + (stick.y * stick.y) >= needed * needed ? pushed : Direction::none;
}

}  // namespace

std::vector<PadChange> Gamepads::update(int id, const GamepadState& state) {
  const auto known = std::ranges::find(pads_, id, &Pad::id);
  Pad& pad = known != pads_.end() ? *known : pads_.emplace_back(Pad{.id = id});
  std::vector<PadChange> changes;
  for (int part = 0; part < pad_button_count; ++part) {
    const auto button = static_cast<PadButton>(part);
    if (((pad.buttons ^ state.buttons) & bit_of(button)) != 0) {
      changes.push_back({source_of(id, part), button, (state.buttons & bit_of(button)) != 0});
    }
  }
  const Direction stick = stick_direction(state.stick, pad.stick);
  if (stick != pad.stick && pad.stick != Direction::none) {
    changes.push_back({source_of(id, stick_part), button_towards(pad.stick), false});
  }
  if (stick != pad.stick && stick != Direction::none) {
    changes.push_back({source_of(id, stick_part), button_towards(stick), true});
  }
  pad = {id, state.buttons, stick};
  return changes;
}

std::vector<PadChange> Gamepads::unplug(int id) {
  std::vector<PadChange> releases = update(id, {});
  std::erase_if(pads_, [&](const Pad& pad) { return pad.id == id; });
  return releases;
}

std::optional<Action> action_in_play(PadButton button, const std::vector<Action>& offered) {
  for (const ButtonUse& use : uses) {
    if (use.button == button &&
        (!use.only_when_offered || std::ranges::count(offered, use.action) > 0)) {
      return use.action;
    }
  }
  return std::nullopt;
}

std::optional<Action> action_in_menu(PadButton button) {
  return button == PadButton::east ? Action::pause : action_in_play(button, {});
}

std::string_view button_name(Action action) {
  const auto use = std::ranges::find(uses, action, &ButtonUse::action);
  return use != uses.end() ? use->name : "";
}

}  // namespace rockfall::input
