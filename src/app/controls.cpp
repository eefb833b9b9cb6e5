#include "app/controls.hpp"

#include "app/editing/editing.hpp"
#include "app/screens.hpp"

namespace rockfall::app {
namespace {

bool works_while_typing(std::string_view code, const Control& field) {
  return code.ends_with("Enter") || code == "Escape" || code == "ArrowUp" || code == "ArrowDown" ||
         (field.typed && code.starts_with("Arrow"));
}

}  // namespace

using input::Action;

bool Controls::key(std::string_view code, KeyPhase phase) {
  const input::Source source{input::Device::keyboard, input::key_id(code)};
  if (Editing* editing = session_.editor_in_front()) {
    session_.legend().set_device(source.device);
    const auto action = session_.legend().bindings().in_menu(code);
    return editing->key(code, phase) ||
           (phase == KeyPhase::down && action && act_anywhere(*action));
  }
  if (phase == KeyPhase::up) {
    release(source);
    return false;
  }
  const Menu* menu = session_.menus().menu();
  if (const Control* field = session_.menus().field();
      field != nullptr && !works_while_typing(code, *field)) {
    if (code == "Backspace") {
      session_.menus().erase_character();
    }
    return code == "Backspace";
  }
  const input::Bindings& bindings = session_.legend().bindings();
  const auto action = menu != nullptr ? bindings.in_menu(code) : bindings.in_play(code);
  // Enter and Escape have an action and cannot be bound, so they still cancel.
  if (menu != nullptr && menu->id == screens::new_key.name && (!action || input::can_bind(code))) {
    return answer_new_key(code, phase);
  }
  return action && act(source, *action, phase);
}

bool Controls::gamepad(int id, const input::GamepadState& state) {
  const std::vector<input::PadChange> changes = gamepads_.update(id, state);
  for (const input::PadChange& change : changes) {
    if (Editing* editing = session_.editor_in_front()) {
      change_in_editor(*editing, change);
    } else if (change.down) {
      press_button(change.source, change.button);
    } else {
      release(change.source);
    }
  }
  return !changes.empty();
}

void Controls::unplug_gamepad(int id) {
  for (const input::PadChange& change : gamepads_.unplug(id)) {
    release(change.source);
  }
  // A flat battery must not cost a life.
  if (session_.legend().device() == input::Device::gamepad) {
    session_.legend().set_device(input::Device::keyboard);
    session_.pause();
  }
}

void Controls::pointer(const Pointer& pointer) {
  if (pointer.touch) {
    session_.set_uses_touch(true);
    session_.legend().set_device(input::Device::finger);
  }
  const Menu* menu = session_.menus().menu();
  if (Editing* editing = session_.editor_in_front()) {
    editing->pointer(pointer);
  } else if (menu == nullptr) {
    session_.panel().pointer(pointer);
  } else if (can_draw_menus && drawn_ != nullptr) {
    const DrawnMenu::Response response = drawn_->pointer(*menu, pointer);
    if (response.focus) {
      session_.menus().focus(*response.focus);
    }
    if (response.choice) {
      choose(*response.choice);
    }
  }
}

void Controls::choose(const Choice& choice) {
  repeat_.stop();
  session_.director().play(sound::Clip::menu_choose);
  session_.menus().choose(choice);
}

void Controls::advance(Duration elapsed) {
  if (Editing* editing = session_.editor_in_front()) {
    editing->move_cursor(repeat_.advance(elapsed));
  } else if (session_.menus().menu() == nullptr) {
    repeat_.stop();
  } else if (const Direction direction = repeat_.advance(elapsed); direction != Direction::none) {
    move_in_menu(direction);
  }
}

bool Controls::answer_new_key(std::string_view code, KeyPhase phase) {
  return phase == KeyPhase::down ? screens::take_new_key(session_, code) : input::can_bind(code);
}

void Controls::change_in_editor(Editing& editing, const input::PadChange& change) {
  session_.legend().set_device(change.source.device);
  const std::optional<Action> action = input::action_in_menu(change.button);
  const Direction direction = action ? direction_of(*action) : Direction::none;
  if (direction == Direction::none) {
    editing.button(change.button, change.down);
  } else if (change.down) {
    repeat_.press(change.source, direction, milliseconds(session_.settings().repeat_delay_ms));
    editing.move_cursor(direction);
  } else {
    repeat_.release(change.source);
  }
}

void Controls::press_button(input::Source source, input::PadButton button) {
  const Menu* menu = session_.menus().menu();
  std::optional<Action> action =
      menu != nullptr ? input::action_in_menu(button)
                      : input::action_in_play(button, session_.playing()->prompt().actions);
  if (!action) {
    return;
  }
  if (menu != nullptr) {
    if (menu->style == MenuStyle::title && button == input::PadButton::start) {
      action = Action::start;
    }
    repeat_.press(source, direction_of(*action), milliseconds(session_.settings().repeat_delay_ms));
  }
  session_.set_uses_touch(false);
  act(source, *action, KeyPhase::down);
}

bool Controls::act(input::Source source, Action action, KeyPhase phase) {
  session_.legend().set_device(source.device);
  if (phase == KeyPhase::down && act_anywhere(action)) {
    return true;
  }
  if (session_.menus().menu() != nullptr) {
    return act_in_menu(action, phase);
  }
  if (phase == KeyPhase::down) {
    if (direction_of(action) != Direction::none) {
      session_.set_uses_touch(false);
    }
    session_.playing()->press(source, action);
  }
  return true;
}

void Controls::release(input::Source source) {
  repeat_.release(source);
  if (Playing* playing = session_.playing()) {
    playing->release(source);
  }
}

bool Controls::act_anywhere(Action action) {
  if (action == Action::mute) {
    format::Settings settings = session_.settings();
    settings.muted = !settings.muted;
    session_.change_settings(settings);
    session_.menus().refresh();
    session_.platform().announce(settings.muted ? "Sound off" : "Sound on");
  } else if (action == Action::full_screen) {
    session_.platform().toggle_full_screen();
  }
  return action == Action::mute || action == Action::full_screen;
}

bool Controls::act_in_menu(Action action, KeyPhase phase) {
  if (const Direction direction = direction_of(action); direction != Direction::none) {
    return move_in_menu(direction);
  }
  if (phase == KeyPhase::repeat) {
    return true;
  }
  if (action == Action::start) {
    session_.director().play(sound::Clip::menu_choose);
    session_.menus().press_focused();
  } else if (action == Action::pause) {
    session_.director().play(sound::Clip::menu_back);
    session_.menus().escape();
  }
  return true;
}

bool Controls::move_in_menu(Direction direction) {
  const int downwards = offset(direction).y;
  if (downwards != 0 && session_.menus().menu()->style == MenuStyle::page &&
      (can_draw_menus && drawn_ != nullptr ? drawn_->scroll_by_key(downwards)
                                           : session_.platform().scroll_menu(downwards))) {
    return true;
  }
  session_.director().play(sound::Clip::menu_move);
  session_.menus().navigate(direction);
  return true;
}

}  // namespace rockfall::app
