#include "menus/menu_stack.hpp"

#include <algorithm>
#include <utility>

#include "base/assert.hpp"
#include "menus/focus.hpp"

namespace rockfall::app {

void MenuStack::open(ScreenPointer screen) {
  const ScreenFacts facts = screen->facts();
  entries_.push_back({std::move(screen)});
  ++openings_;
  refresh();
  const auto primary = std::ranges::find(menu_->controls, true, &Control::primary);
  if (const ControlRange tiles = range_of(*menu_, Placement::tile);
      facts.focus_on_tile && tiles.count > 0) {
    focus(tiles.start);
  } else if (primary != menu_->controls.end() && !facts.focus_on_first) {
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
  ++openings_;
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
  const Entry& entry = entries_.back();
  const std::string focused = entry.focused;
  MenuBuilder builder(entry.middle);
  entry.screen->build(builder);
  menu_ = builder.finish();
  menu_->id = entry.screen->facts().name;
  menu_->openings = openings_;
  menu_->focus_moves = focus_moves_;
  // Every screen has a control, or there would be no way to leave it.
  ROCKFALL_ASSERT(!menu_->controls.empty());
  // The tile that had the focus may have been scrolled out of the menu.
  focus(entry.on_tile && menu_->grid.total > 0 ? middle_tile(*menu_) : entry.focus);
  focus_on(focused);
}

int MenuStack::depth() const {
  const bool has_title = !entries_.empty() && entries_.front().screen->facts().name == "title";
  return static_cast<int>(entries_.size()) - (has_title ? 1 : 0);
}

const Control* MenuStack::field() const {
  const Control* focused = menu_ ? &menu_->controls[menu_->focus] : nullptr;
  return focused != nullptr && focused->is_field() ? focused : nullptr;
}

void MenuStack::focus(int position) {
  const int last = static_cast<int>(menu_->controls.size()) - 1;
  menu_->focus = entries_.back().focus = std::clamp(position, 0, last);
  entries_.back().focused = menu_->controls[menu_->focus].id;
  entries_.back().on_tile = menu_->controls[menu_->focus].placement == Placement::tile;
}

void MenuStack::focus_on(std::string_view id) {
  const auto found = std::ranges::find(menu_->controls, id, &Control::id);
  if (found != menu_->controls.end()) {
    focus(static_cast<int>(found - menu_->controls.begin()));
  }
}

void MenuStack::scroll_to(int place) {
  if (place / menu_->grid.columns != menu_->grid.middle / menu_->grid.columns) {
    entries_.back().middle = std::max(place, 0);
    refresh();
  }
}

void MenuStack::choose(const Choice& choice) {
  Entry& entry = entries_.back();
  MenuBuilder builder(entry.middle, &choice);
  entry.screen->build(builder);
  const bool moved = choice.move && menu_->grid.reorders;
  if (const std::optional<int> place = moved ? choice.move->to : builder.place_to_reopen_at()) {
    entry.middle = place;
    entry.on_tile = true;
    entry.focused.clear();
    ++(moved ? focus_moves_ : openings_);
  }
  refresh();
}

void MenuStack::navigate(Direction direction) {
  const Point way = offset(direction);
  const Control& control = menu_->controls[menu_->focus];
  if (const auto value = way.x != 0 ? nudged(control, way.x) : std::nullopt) {
    choose({control.id, *value});
    return;
  }
  move_focus(focus_towards(*menu_, direction));
}

void MenuStack::step_focus(int sign) {
  const int count = static_cast<int>(menu_->controls.size());
  move_focus((menu_->focus + sign + count) % count);
}

void MenuStack::move_focus(int position) {
  focus(position);
  menu_->focus_moves = ++focus_moves_;
  if (entries_.back().on_tile && menu_->grid.total > 0) {
    scroll_to(menu_->grid.first + menu_->focus - range_of(*menu_, Placement::tile).start);
  }
}

void MenuStack::press_focused() {
  const Control& control = menu_->controls[menu_->focus];
  if (control.kind == ControlKind::button || control.kind == ControlKind::toggle) {
    choose({control.id, control.value == 0 ? 1 : 0});
  } else if (control.kind == ControlKind::list || control.kind == ControlKind::colour) {
    navigate(Direction::right);
  } else if (field() != nullptr) {
    const auto primary = std::ranges::find(menu_->controls, true, &Control::primary);
    if (primary != menu_->controls.end()) {
      choose({primary->id, 1});
    }
  }
}

std::optional<TileMove> MenuStack::tile_move_towards(Direction direction) const {
  const TileGrid& grid = menu_->grid;
  const ControlRange tiles = range_of(*menu_, Placement::tile);
  if (!grid.reorders || !tiles.contains(menu_->focus)) {
    return std::nullopt;
  }
  const Point way = offset(direction);
  const int from = grid.first + menu_->focus - tiles.start;
  const int last = grid.total - 1;
  const int to = from + way.x + (way.y * grid.columns);
  // The last row may be short, and a tile that goes down into it takes its last place.
  const bool has_row = to >= 0 && to / grid.columns <= last / grid.columns;
  const TileMove move{from, has_row ? std::min(to, last) : from};
  return move.to != from ? std::optional(move) : std::nullopt;
}

void MenuStack::escape() {
  if (const std::string_view id = entries_.back().screen->facts().escape; !id.empty()) {
    choose({std::string(id)});
  } else if (menu_->style != MenuStyle::title) {
    close();
  }
}

}  // namespace rockfall::app
