#include "app/controls.hpp"

namespace rockfall::app {

using input::Action;

bool Controls::key(std::string_view code, KeyPhase phase) {
  const auto action = input::action_of(code);
  if (!action) {
    return false;
  }
  const input::Holder holder{input::Device::keyboard, input::key_id(code)};
  if (phase == KeyPhase::up) {
    if (Playing* playing = session_.playing()) {
      playing->release(holder);
    }
    return false;
  }
  if (phase == KeyPhase::down && act_anywhere(*action)) {
    return true;
  }
  if (session_.menus().menu() != nullptr) {
    return act_in_menu(*action, phase);
  }
  if (phase == KeyPhase::down) {
    session_.playing()->press(holder, *action);
  }
  return true;
}

void Controls::pointer(const Pointer& pointer) {
  if (pointer.touch) {
    session_.set_uses_touch(true);
  }
  const Menu* menu = session_.menus().menu();
  if (menu == nullptr) {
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
  session_.director().play(sound::Clip::menu_choose);
  session_.menus().choose(choice);
}

bool Controls::act_anywhere(Action action) {
  if (action == Action::mute) {
    format::Settings settings = session_.saves().save().settings;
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
