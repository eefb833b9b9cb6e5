#include "app/controls.hpp"

namespace rockfall::app {
namespace {

bool works_while_typing(std::string_view code, const Control& field) {
  return code.ends_with("Enter") || code == "Escape" || code == "ArrowUp" || code == "ArrowDown" ||
         (field.typed && code.starts_with("Arrow"));
}

input::Source source_of_key(std::string_view code) {
  return {input::Device::keyboard, input::key_id(code)};
}

}  // namespace

using input::Action;

bool Controls::key(std::string_view code, KeyPhase phase) {
  if (Edit* edit = stack_.in_front<Edit>()) {
    legend().set_device(input::Device::keyboard);
    const auto action = legend().bindings().in_menu(code);
    return edit->key(code, phase) || (phase == KeyPhase::down && action && act_anywhere(*action));
  }
  if (phase == KeyPhase::up) {
    release(source_of_key(code));
    return false;
  }
  if (stack_.menu() != nullptr) {
    return key_in_menu(code, phase);
  }
  const Play* play = stack_.top_as<Play>();
  const bool undoes = play != nullptr && play->run().terms().undoes && legend().undoes(code);
  const std::optional<Action> action = undoes ? Action::rewind : legend().bindings().in_play(code);
  if (action) {
    act(source_of_key(code), *action, phase);
  }
  return action.has_value();
}

void Controls::pad_button(const input::PadChange& change) {
  if (Edit* edit = stack_.in_front<Edit>()) {
    change_in_editor(*edit, change);
  } else if (change.down) {
    press_button(change.source, change.button);
  } else {
    release(change.source);
  }
}

void Controls::release(input::Source source) {
  repeat_.release(source);
  stack_.top().release(source);
}

void Controls::pointer(const Pointer& pointer) {
  if (pointer.touch) {
    context_.preferences.set_uses_touch(true);
    legend().set_device(input::Device::finger);
  }
  if (can_draw_menus && drawn_ != nullptr) {
    drawn_->note(pointer);
  }
  if (stack_.menu() == nullptr) {
    stack_.top().pointer(pointer);
  } else if (can_draw_menus && drawn_ != nullptr) {
    const DrawnMenu::Response response = drawn_->pointer(*stack_.menu(), pointer);
    if (response.focus) {
      stack_.menus().focus(*response.focus);
    }
    if (response.choice) {
      choose(*response.choice);
    }
  }
}

void Controls::choose(const Choice& choice) {
  repeat_.stop();
  if (stack_.menu() != nullptr) {
    context_.presentation.director.play(sound::Clip::menu_choose);
    stack_.menus().choose(choice);
  }
}

void Controls::advance(Duration elapsed) {
  if (Edit* edit = stack_.in_front<Edit>()) {
    edit->move_cursor(repeat_.advance(elapsed));
  } else if (stack_.menu() == nullptr) {
    repeat_.stop();
  } else if (const Direction direction = repeat_.advance(elapsed); direction != Direction::none) {
    move_in_menu(direction);
  }
}

bool Controls::key_in_menu(std::string_view code, KeyPhase phase) {
  MenuStack& menus = stack_.menus();
  if (const Control* field = menus.field(); field != nullptr && !works_while_typing(code, *field)) {
    if (code == "Backspace") {
      menus.erase_character();
    }
    return code == "Backspace";
  }
  const std::optional<Action> action = legend().bindings().in_menu(code);
  // Enter and Escape have an action and cannot be bound, so they still cancel.
  if (menus.top()->waits_for_key() && (!action || input::can_bind(code))) {
    if (phase == KeyPhase::down) {
      menus.top()->take_key(code);
      menus.refresh();
    }
    return input::can_bind(code);
  }
  if (action) {
    act(source_of_key(code), *action, phase);
  }
  return action.has_value();
}

void Controls::change_in_editor(Edit& edit, const input::PadChange& change) {
  legend().set_device(change.source.device);
  const std::optional<Action> action = input::action_in_menu(change.button);
  const Direction direction = action ? direction_of(*action) : Direction::none;
  if (direction == Direction::none) {
    edit.button(change.button, change.down);
  } else if (change.down) {
    repeat_.press(change.source, direction, repeat_delay());
    edit.move_cursor(direction);
  } else {
    repeat_.release(change.source);
  }
}

void Controls::press_button(input::Source source, input::PadButton button) {
  const Menu* menu = stack_.menu();
  std::optional<Action> action = menu != nullptr
                                     ? input::action_in_menu(button)
                                     : input::action_in_play(button, stack_.top().prompt().actions);
  if (!action) {
    return;
  }
  if (menu != nullptr) {
    if (menu->style == MenuStyle::title && button == input::PadButton::start) {
      action = Action::start;
    }
    repeat_.press(source, direction_of(*action), repeat_delay());
  }
  context_.preferences.set_uses_touch(false);
  act(source, *action, KeyPhase::down);
}

void Controls::act(input::Source source, Action action, KeyPhase phase) {
  legend().set_device(source.device);
  if (phase == KeyPhase::down && act_anywhere(action)) {
    return;
  }
  if (stack_.menu() != nullptr) {
    act_in_menu(action, phase);
  } else if (phase == KeyPhase::down) {
    if (direction_of(action) != Direction::none) {
      context_.preferences.set_uses_touch(false);
    }
    stack_.top().press(source, action);
  }
}

bool Controls::act_anywhere(Action action) {
  if (action == Action::mute) {
    format::Settings settings = context_.preferences.settings();
    settings.muted = !settings.muted;
    context_.preferences.change(settings);
    stack_.menus().refresh();
    context_.platform.announce(settings.muted ? "Sound off" : "Sound on");
  } else if (action == Action::full_screen) {
    context_.platform.toggle_full_screen();
  }
  return action == Action::mute || action == Action::full_screen;
}

void Controls::act_in_menu(Action action, KeyPhase phase) {
  if (const Direction direction = direction_of(action); direction != Direction::none) {
    move_in_menu(direction);
  } else if (phase == KeyPhase::down && action == Action::start) {
    context_.presentation.director.play(sound::Clip::menu_choose);
    stack_.menus().press_focused();
  } else if (phase == KeyPhase::down && action == Action::pause) {
    context_.presentation.director.play(sound::Clip::menu_back);
    stack_.menus().escape();
  }
}

void Controls::move_in_menu(Direction direction) {
  const int downwards = offset(direction).y;
  if (downwards != 0 && stack_.menu()->style == MenuStyle::page &&
      (can_draw_menus && drawn_ != nullptr ? drawn_->scroll_by_key(downwards)
                                           : context_.platform.scroll_menu(downwards))) {
    return;
  }
  context_.presentation.director.play(sound::Clip::menu_move);
  stack_.menus().navigate(direction);
}

}  // namespace rockfall::app
