#include "menus/drawn_menu.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "menus/drawn_menu_parts.hpp"

namespace rockfall::app {
namespace {

constexpr float key_scroll = 64;
constexpr float reveal_margin = 26;

}  // namespace

float DrawnMenu::Parts::furthest_scroll() const {
  const float hidden = layout.content_height - layout.window.height;
  return hidden < 1 ? 0 : hidden;
}

void DrawnMenu::Parts::scroll_to(float place) {
  scroll = std::clamp(place, 0.0F, furthest_scroll());
}

Box DrawnMenu::Parts::on_screen(Box content) const {
  content.y += std::round((layout.window.y - scroll) * painter.unit()) / painter.unit();
  return content;
}

Box DrawnMenu::Parts::box_of_control(int position) const {
  return position < bar_start ? on_screen(layout.controls[position]) : layout.controls[position];
}

bool DrawnMenu::Parts::has_drawn(const Menu& menu) const {
  return menu_id == menu.id && layout.controls.size() == menu.controls.size();
}

void DrawnMenu::Parts::attach_field(const Menu& menu, int position) {
  const Control& control = menu.controls[position];
  // Keys may come before the first drawing, and until then any room will do.
  const Box box = has_drawn(menu) ? box_of_control(position) : layout.card;
  field.follow(control, lay_out_control(painter, control, box).text);
}

std::optional<Box> DrawnMenu::Parts::focused_box() const {
  return focus < bar_start ? std::optional(layout.controls[focus]) : std::nullopt;
}

void DrawnMenu::Parts::reveal_focus() {
  if (const std::optional<Box> box = focused_box()) {
    const float lowest = box->bottom() + reveal_margin - layout.window.height;
    scroll_to(std::min(std::max(scroll, lowest), box->y - reveal_margin));
  }
}

void DrawnMenu::Parts::follow(const Menu& menu) {
  const Box old_window = layout.window;
  layout = lay_out_menu(painter, menu);
  const bool opened = menu_id != menu.id || openings != menu.openings;
  const bool moved = std::exchange(field_wanted, false) || focus_moves != menu.focus_moves;
  const bool reading = menu.style == MenuStyle::page && !menu.passages.empty();
  const bool resized = old_window != layout.window;
  screen = painter.screen();
  menu_id = menu.id;
  openings = menu.openings;
  focus_moves = menu.focus_moves;
  focus = menu.focus;
  bar_start = range_of(menu, Placement::bar).start;
  if (opened) {
    scroll = 0;
    press.reset();
    picker.reset();
  }
  if (const int row = menu.grid.middle / menu.grid.columns; (opened || resized) && row > 0) {
    scroll = layout.list_row.y + ((static_cast<float>(row) + 0.5F) * layout.list_pitch) -
             (layout.window.height / 2);
  } else if (reading ? moved && !opened : moved || opened || resized) {
    reveal_focus();
  }
  scroll_to(scroll);
  if (press && press->tile) {
    press->tile->aim(layout, menu.grid, scroll);
  }
  follow_field(menu);
}

void DrawnMenu::Parts::note_opening(const Menu& menu) {
  if (std::exchange(field_openings, menu.openings) != menu.openings) {
    field.leave();
  }
}

void DrawnMenu::Parts::follow_field(const Menu& menu) {
  note_opening(menu);
  shows_field = menu.controls[focus].is_field();
  if (shows_field) {
    attach_field(menu, focus);
  } else {
    field.leave();
  }
}

DrawnMenu::DrawnMenu() : parts_(std::make_unique<Parts>()) {}

DrawnMenu::~DrawnMenu() = default;

int DrawnMenu::middle_of_list(const Menu& menu) const {
  const MenuLayout& layout = parts_->layout;
  const float middle = parts_->scroll + (layout.window.height / 2) - layout.list_row.y;
  return static_cast<int>(std::max(0.0F, middle / layout.list_pitch)) * menu.grid.columns;
}

bool DrawnMenu::scroll_by_key(int direction) {
  Parts& parts = *parts_;
  if (const std::optional<Box> box = parts.focused_box()) {
    const bool in_first_row = box->y == parts.layout.controls.front().y;
    const bool hidden_below =
        box->bottom() + reveal_margin > parts.scroll + parts.layout.window.height + 1;
    const bool reading = direction > 0 ? hidden_below : in_first_row;
    if (!reading || parts.layout.texts.empty()) {
      return false;
    }
  }
  const float before = parts.scroll;
  parts.scroll_to(before + (static_cast<float>(direction) * key_scroll));
  return parts.scroll != before;
}

DrawnField& DrawnMenu::use_field(const Menu& menu) {
  parts_->note_opening(menu);
  parts_->attach_field(menu, menu.focus);
  parts_->field_wanted = true;
  return parts_->field;
}

void DrawnMenu::leave_field() {
  parts_->field.leave();
}

void DrawnMenu::open_picker(const Menu& menu) {
  parts_->press.reset();
  parts_->picker.emplace(menu.controls[menu.focus]);
}

bool DrawnMenu::picking() const {
  return parts_->picker.has_value();
}

void DrawnMenu::move_in_picker(Direction direction) {
  if (parts_->picker) {
    parts_->picker->move(direction, parts_->screen);
  }
}

Choice DrawnMenu::pick() {
  const std::optional<ColourPicker> picker = std::exchange(parts_->picker, std::nullopt);
  return picker ? picker->choice() : Choice{};
}

bool DrawnMenu::cancel() {
  const bool any = picking() || parts_->carried() != nullptr;
  parts_->picker.reset();
  parts_->press.reset();
  return any;
}

std::vector<Box> DrawnMenu::boxes_of_controls(const Menu& menu) const {
  std::vector<Box> boxes;
  for (int at = 0; parts_->has_drawn(menu) && at < std::ssize(menu.controls); ++at) {
    boxes.push_back(parts_->painter.in_pixels(parts_->box_of_control(at)));
  }
  return boxes;
}

const DrawnField* DrawnMenu::field() const {
  return parts_->shows_field ? &parts_->field : nullptr;
}

}  // namespace rockfall::app
