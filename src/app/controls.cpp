#include "app/controls.hpp"

#include <array>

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

bool Controls::key(std::string_view code, KeyPhase phase, bool shift) {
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
    return key_in_menu(code, phase, shift);
  }
  const Play* play = stack_.top_as<Play>();
  const bool undoes = play != nullptr && play->run().terms().undoes && legend().undoes(code);
  const std::optional<Action> action = undoes ? Action::rewind : legend().bindings().in_play(code);
  if (action) {
    act(source_of_key(code), *action, phase);
  }
  return action.has_value();
}

bool Controls::shortcut(Shortcut shortcut, KeyPhase phase) {
  MenuStack& menus = stack_.menus();
  Edit* edit = stack_.top_as<Edit>();
  const bool in_field = menus.field() != nullptr;
  if (in_field && shortcut != Shortcut::save) {
    if (draws_menus()) {
      shortcut_in_field(*drawn_field(), shortcut);
    }
    return draws_menus();
  }
  // Held keys go on undoing or redoing, but would save or paste many times over.
  if (phase == KeyPhase::repeat && shortcut != Shortcut::undo && shortcut != Shortcut::redo) {
    return edit != nullptr;
  }
  if (menus.top() != nullptr && menus.top()->take_shortcut(shortcut)) {
    menus.refresh();
    return true;
  }
  if (edit != nullptr) {
    return shortcut_in_editor(*edit, shortcut);
  }
  if (shortcut != Shortcut::undo || stack_.menu() != nullptr) {
    return false;
  }
  const bool used = key("Undo", KeyPhase::down, false);
  key("Undo", KeyPhase::up, false);
  return used;
}

DrawnField* Controls::drawn_field() {
  const bool typing = draws_menus() && stack_.menus().field() != nullptr;
  return typing ? &drawn_->use_field(*stack_.menu()) : nullptr;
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

void Controls::release_all() {
  repeat_.stop();
  if (draws_menus() && drawn_->carried_tile()) {
    drawn_->cancel();
  }
}

void Controls::pointer(const Pointer& pointer) {
  if (pointer.touch) {
    context_.preferences.set_uses_touch(true);
    legend().set_device(input::Device::finger);
  }
  if (draws_menus()) {
    drawn_->note(pointer);
  }
  if (stack_.menu() == nullptr) {
    stack_.top().pointer(pointer);
  } else if (draws_menus()) {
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
  if (draws_menus()) {
    drawn_->leave_field();
  }
  if (choice.move) {
    context_.platform.announce("Moved to place " + std::to_string(choice.move->to + 1));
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

bool Controls::key_in_menu(std::string_view code, KeyPhase phase, bool shift) {
  MenuStack& menus = stack_.menus();
  if (draws_menus() && code == "Tab" && !menus.top()->waits_for_key() && !drawn_->picking()) {
    menus.step_focus(shift ? -1 : 1);
    drawn_->leave_field();
    return true;
  }
  if (draws_menus() && menus.field() != nullptr && drawn_field()->key(menus, code, shift)) {
    return true;
  }
  if (const Control* field = menus.field(); field != nullptr && !works_while_typing(code, *field)) {
    return false;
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
  if (shift && action && code.starts_with("Arrow") && move_tile(direction_of(*action))) {
    return true;
  }
  if (action) {
    act(source_of_key(code), *action, phase);
  }
  return action.has_value();
}

// False unless the focus is on a tile of a list that reorders.
bool Controls::move_tile(Direction direction) {
  const Menu& menu = *stack_.menu();
  if (!menu.grid.reorders || menu.controls[menu.focus].placement != Placement::tile) {
    return false;
  }
  if (const std::optional<TileMove> move = stack_.menus().tile_move_towards(direction)) {
    choose({.move = move});
  }
  return true;
}

void Controls::shortcut_in_field(DrawnField& field, Shortcut shortcut) {
  MenuStack& menus = stack_.menus();
  if (shortcut == Shortcut::undo) {
    field.undo(menus);
  } else if (shortcut == Shortcut::redo) {
    field.redo(menus);
  } else if (shortcut == Shortcut::paste) {
    if (const std::string text = context_.platform.copied_text(); !text.empty()) {
      field.type(menus, text);
    }
  } else if (const TextSpan selected = field.selection();
             !selected.empty() && context_.platform.copy_text(selected.of(field.text())) &&
             shortcut == Shortcut::cut) {
    field.type(menus, "");
  }
}

// A paste with nothing copied in the editor is left to the host, which may have a code to open.
bool Controls::shortcut_in_editor(Edit& edit, Shortcut shortcut) {
  if (shortcut == Shortcut::save) {
    context_.requests.add(Navigation::save_draft);
    return true;
  }
  // In the order of `Shortcut`.
  constexpr std::array actions{EditorAction::undo, EditorAction::redo, EditorAction::cut,
                               EditorAction::copy, EditorAction::paste};
  const EditorAction action = actions[static_cast<std::size_t>(shortcut)];
  if (stack_.menu() != nullptr || (shortcut == Shortcut::paste && !edit.state().allows(action))) {
    return false;
  }
  edit.perform({action});
  return true;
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
  if (const bool earlier = button == input::PadButton::left_shoulder;
      menu != nullptr && (earlier || button == input::PadButton::right_shoulder) &&
      move_tile(earlier ? Direction::left : Direction::right)) {
    return;
  }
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
    press_in_menu();
  } else if (phase == KeyPhase::down && action == Action::pause) {
    context_.presentation.director.play(sound::Clip::menu_back);
    if (!draws_menus() || !drawn_->cancel()) {
      stack_.menus().escape();
    }
  }
}

void Controls::press_in_menu() {
  const Menu& menu = *stack_.menu();
  if (!draws_menus() || menu.controls[menu.focus].kind != ControlKind::colour) {
    stack_.menus().press_focused();
  } else if (drawn_->picking()) {
    stack_.menus().choose(drawn_->pick());
  } else {
    drawn_->open_picker(menu);
  }
}

void Controls::move_in_menu(Direction direction) {
  if (draws_menus() && drawn_->picking()) {
    context_.presentation.director.play(sound::Clip::menu_move);
    drawn_->move_in_picker(direction);
    return;
  }
  const int downwards = offset(direction).y;
  if (downwards != 0 && stack_.menu()->style == MenuStyle::page &&
      (draws_menus() ? drawn_->scroll_by_key(downwards)
                     : context_.platform.scroll_menu(downwards))) {
    return;
  }
  context_.presentation.director.play(sound::Clip::menu_move);
  stack_.menus().navigate(direction);
  if (draws_menus()) {
    drawn_->leave_field();
  }
}

}  // namespace rockfall::app
