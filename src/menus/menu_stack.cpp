#include "menus/menu_stack.hpp"

#include <algorithm>
#include <utility>

#include "base/assert.hpp"
#include "format/encoding.hpp"
#include "format/text.hpp"

namespace rockfall::app {
namespace {

int wrapped(int value, std::size_t count) {
  const int length = static_cast<int>(count);
  return (value + length) % length;
}

// Where the focus goes on moving up (-1) or down (1): by rows, among tiles.
int row_beside(const Menu& menu, int sign) {
  const int tiles = static_cast<int>(std::ranges::count(menu.controls, true, &Control::tile));
  if (menu.focus >= tiles) {
    return menu.focus + sign;
  }
  return std::clamp(menu.focus + (sign * menu.columns), -1, tiles);
}

}  // namespace

void MenuStack::open(ScreenPointer screen) {
  const bool focus_on_first = screen->facts().focus_on_first;
  entries_.push_back({std::move(screen)});
  refresh();
  const auto primary = std::ranges::find(menu_->controls, true, &Control::primary);
  if (primary != menu_->controls.end() && !focus_on_first) {
    focus(static_cast<int>(primary - menu_->controls.begin()));
  }
}

void MenuStack::close() {
  close_down_to(std::max<std::size_t>(entries_.size(), 1) - 1);
}

void MenuStack::close_down_to(std::size_t count) {
  // From the top, since a screen may refer to those under it.
  while (entries_.size() > count) {
    entries_.pop_back();
  }
  refresh();
}

void MenuStack::work() {
  if (busy_ && entries_.back().screen->work()) {
    refresh();
  } else {
    busy_ = false;
  }
}

void MenuStack::refresh() {
  busy_ = !entries_.empty() && entries_.back().screen->facts().works;
  if (entries_.empty()) {
    menu_.reset();
    return;
  }
  const Control earlier = field() != nullptr ? *field() : Control{};
  const Entry& entry = entries_.back();
  const std::string focused = entry.focused;
  MenuBuilder builder(entry.page);
  entry.screen->build(builder);
  menu_ = builder.finish();
  menu_->id = entry.screen->facts().name;
  // Every screen has a control, or there would be no way to leave it.
  ROCKFALL_ASSERT(!menu_->controls.empty());
  focus(entry.focus);
  focus_on(focused);
  // A number that is half typed goes on.
  if (Control& now = menu_->controls[menu_->focus]; now.typed && now.id == earlier.id) {
    now.text = earlier.text;
  }
}

const Control* MenuStack::field() const {
  const Control* focused = menu_ ? &menu_->controls[menu_->focus] : nullptr;
  const bool typed = focused != nullptr && (focused->kind == ControlKind::text || focused->typed);
  return typed ? focused : nullptr;
}

void MenuStack::focus(int position) {
  const int last = static_cast<int>(menu_->controls.size()) - 1;
  forget_digits();
  menu_->focus = entries_.back().focus = std::clamp(position, 0, last);
  entries_.back().focused = menu_->controls[menu_->focus].id;
}

void MenuStack::focus_on(std::string_view id) {
  const auto found = std::ranges::find(menu_->controls, id, &Control::id);
  if (found != menu_->controls.end()) {
    focus(static_cast<int>(found - menu_->controls.begin()));
  }
}

void MenuStack::choose(const Choice& choice) {
  forget_digits();
  Entry& entry = entries_.back();
  MenuBuilder builder(entry.page, &choice);
  entry.screen->build(builder);
  entry.page = builder.page();
  refresh();
  if (const std::optional<int> position = builder.wanted_focus()) {
    focus(*position);
  }
}

void MenuStack::navigate(Direction direction) {
  const Point way = offset(direction);
  const Control& control = menu_->controls[menu_->focus];
  if (const auto value = way.x != 0 ? nudged(control, way.x) : std::nullopt) {
    choose({control.id, *value});
  } else {
    focus(wrapped(way.y != 0 ? row_beside(*menu_, way.y) : menu_->focus + way.x,
                  menu_->controls.size()));
  }
}

void MenuStack::press_focused() {
  const Control& control = menu_->controls[menu_->focus];
  if (control.kind == ControlKind::button || control.kind == ControlKind::toggle) {
    choose({control.id, control.value == 0 ? 1 : 0});
  } else if (control.kind == ControlKind::list) {
    navigate(Direction::right);
  } else if (field() != nullptr) {
    const auto primary = std::ranges::find(menu_->controls, true, &Control::primary);
    if (primary != menu_->controls.end()) {
      choose({primary->id, 1});
    }
  }
}

void MenuStack::type(std::string_view text) {
  constexpr std::size_t most_digits = 9;
  const Control& control = *field();
  std::string whole = control.text + std::string(text);
  if (!control.typed) {
    choose({.id = control.id, .text = std::move(whole)});
  } else if (whole.size() <= most_digits && (whole == "-" || format::read_integer(whole))) {
    enter_digits(std::move(whole));
  }
}

void MenuStack::erase_character() {
  const Control& control = *field();
  std::string rest =
      control.typed && control.text.empty() ? std::to_string(control.value) : control.text;
  if (rest.empty()) {
    return;
  }
  rest.resize(format::whole_characters(rest, rest.size() - 1).size());
  if (control.typed) {
    enter_digits(std::move(rest));
  } else {
    choose({.id = control.id, .text = std::move(rest)});
  }
}

void MenuStack::forget_digits() {
  if (Control& focused = menu_->controls[menu_->focus]; focused.typed) {
    focused.text.clear();
  }
}

// The digits stay as typed, since the start of a number that is in range may not be.
void MenuStack::enter_digits(std::string digits) {
  if (const auto value = format::read_integer(digits)) {
    choose({field()->id, static_cast<int>(*value)});
  }
  if (field() != nullptr && field()->typed) {
    menu_->controls[menu_->focus].text = std::move(digits);
  }
}

void MenuStack::escape() {
  if (const std::string_view id = entries_.back().screen->facts().escape; !id.empty()) {
    choose({std::string(id)});
  } else if (menu_->style != MenuStyle::title) {
    close();
  }
}

}  // namespace rockfall::app
