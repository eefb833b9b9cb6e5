// What the mouse and a finger do in a drawn menu.
#include <algorithm>
#include <cmath>

#include "art/maths.hpp"
#include "menus/drawn_menu_parts.hpp"

namespace rockfall::app {
namespace {

constexpr float drag_threshold = 10;
constexpr float scroll_bar_reach = 16;
constexpr float double_click_reach = 48;
constexpr Duration double_click_time = milliseconds(400);
constexpr Duration long_press_time = milliseconds(400);

}  // namespace

std::optional<std::string> DrawnMenu::Parts::surface() const {
  return picker ? "the picker" : menu_id;
}

const TileDrag* DrawnMenu::Parts::carried() const {
  return press && press->carrying && press->tile ? &*press->tile : nullptr;
}

std::optional<DrawnMenu::Parts::Target> DrawnMenu::Parts::target_at(const Menu& menu,
                                                                    Vec at) const {
  const auto count = static_cast<int>(std::min(menu.controls.size(), layout.controls.size()));
  for (int i = layout.window.contains(at) ? 0 : bar_start; i < count; ++i) {
    if (const Box box = box_of_control(i); box.contains(at)) {
      return Target{i, part_at(painter, menu.controls[i], box, at)};
    }
  }
  return std::nullopt;
}

void DrawnMenu::Parts::begin_press(const Menu& menu, const Pointer& pointer, Vec at,
                                   std::optional<Target> target) {
  const bool on_bar = std::abs(at.x - layout.window.right()) < scroll_bar_reach && !pointer.touch;
  Press& held = press.emplace(Press{pointer.id, at, scroll, target, on_bar, pointer.touch});
  if (!target || on_bar) {
    return;
  }
  const ControlRange tiles = range_of(menu, Placement::tile);
  if (target->part == ControlPart::field) {
    attach_field(menu, target->control);
    field.point(at, false);
    held.selecting = !pointer.touch;
  } else if (menu.grid.reorders && tiles.contains(target->control)) {
    const int place = menu.grid.first + target->control - tiles.start;
    const Box box = box_of_control(target->control);
    held.tile = {menu.controls[target->control], {place, place}, at - Vec{box.x, box.y}, at};
  }
}

void DrawnMenu::Parts::drag(const Menu& menu, Press& held, Vec at) {
  const Vec travel = at - held.start;
  const bool far = art::length(travel) > drag_threshold;
  if (held.tile && (held.carrying || (far && !held.touch))) {
    held.carrying = true;
    held.target.reset();
    held.tile->at = at;
    held.tile->aim(layout, menu.grid, scroll);
    return;
  }
  const bool in_field = held.target && held.target->part == ControlPart::field;
  if (held.selecting || (in_field && std::abs(travel.x) > drag_threshold)) {
    held.selecting = true;
    if (menu.controls[menu.focus].is_field()) {
      attach_field(menu, menu.focus);
      field.point(at, true);
    }
    return;
  }
  if (far) {
    held.tile.reset();
  }
  if (furthest_scroll() > 0 && std::abs(travel.y) > drag_threshold) {
    held.scrolling = true;
    held.target.reset();
  }
  if (held.scrolling) {
    const float gearing = held.on_scroll_bar ? layout.content_height / layout.window.height : -1;
    scroll_to(held.start_scroll + (travel.y * gearing));
  }
}

std::optional<Choice> DrawnMenu::Parts::release(const Menu& menu, std::optional<Target> target) {
  if (const TileDrag* tile = carried(); tile != nullptr && tile->move.to != tile->move.from) {
    return Choice{.move = tile->move};
  }
  if (!press || !target || press->target != target) {
    return std::nullopt;
  }
  const Control& control = menu.controls[target->control];
  if (control.kind == ControlKind::colour) {
    picker.emplace(control);
  }
  return choice_for(control, target->part);
}

void DrawnMenu::note(const Pointer& pointer) {
  Parts& parts = *parts_;
  if (pointer.phase == PointerPhase::down) {
    const Vec apart = pointer.at - parts.last_press.at;
    const float reach = double_click_reach * std::max(parts.painter.unit(), 1.0F);
    parts.second_half = parts.last_press.time_left > Duration{} &&
                        parts.last_press.surface != parts.surface() && std::abs(apart.x) < reach &&
                        std::abs(apart.y) < reach;
    if (!parts.second_half) {
      parts.last_press = {pointer.at, parts.surface(), double_click_time};
    }
  }
}

void DrawnMenu::advance(Duration elapsed) {
  constexpr Duration longest_pull = milliseconds(100);
  Parts& parts = *parts_;
  parts.last_press.time_left = std::max(parts.last_press.time_left - elapsed, Duration{});
  if (const TileDrag* drag = parts.carried()) {
    parts.scroll_to(parts.scroll +
                    drag->pull(parts.layout.window, std::min(elapsed, longest_pull)));
  } else if (std::optional<Parts::Press>& press = parts.press;
             press && press->tile && press->touch && (press->held += elapsed) >= long_press_time) {
    press->carrying = true;
    press->target.reset();
  }
}

bool DrawnMenu::needs_time() const {
  return parts_->last_press.time_left > Duration{} || (parts_->press && parts_->press->tile);
}

DrawnMenu::Response DrawnMenu::pointer(const Menu& menu, const Pointer& pointer) {
  Parts& parts = *parts_;
  std::optional<Parts::Press>& press = parts.press;
  // The newest press wins, so one whose release went astray blocks nothing.
  const bool stray = press && press->pointer != pointer.id && pointer.phase != PointerPhase::down;
  if (parts.menu_id != menu.id || stray ||
      (parts.second_half && pointer.phase == PointerPhase::down)) {
    return {};
  }
  const Vec at = pointer.at * (1 / parts.painter.unit());
  parts.pointer_at = at;
  if (parts.picker) {
    const auto outcome = parts.picker->pointer(pointer.phase, at, parts.screen);
    if (outcome == ColourPicker::Outcome::cancelled) {
      cancel();
    }
    return outcome == ColourPicker::Outcome::picked ? Response{.choice = pick()} : Response{};
  }
  const std::optional<Parts::Target> target = parts.target_at(menu, at);
  Response response;
  if (pointer.phase == PointerPhase::down) {
    parts.begin_press(menu, pointer, at, target);
  } else if (pointer.phase != PointerPhase::move) {
    if (pointer.phase == PointerPhase::up) {
      response.choice = parts.release(menu, target);
    }
    press.reset();
    return response;
  } else if (press) {
    parts.drag(menu, *press, at);
    return {};
  } else if (parts.field.in_use()) {
    return {};  // A mouse that is nudged aside must not take the focus from someone who is typing.
  }
  if (target && target->control != menu.focus) {
    response.focus = target->control;
  }
  return response;
}

void DrawnMenu::scroll(float pixels) {
  Parts& parts = *parts_;
  const float units = pixels / parts.painter.unit();
  const bool over_field =
      parts.shows_field && parts.box_of_control(parts.focus).contains(parts.pointer_at);
  const bool taken =
      parts.picker || (over_field && units != 0 && parts.field.scroll(units < 0 ? -1 : 1));
  if (!taken) {
    parts.scroll_to(parts.scroll + units);
  }
}

std::optional<TileMove> DrawnMenu::carried_tile() const {
  const TileDrag* drag = parts_->carried();
  return drag != nullptr ? std::optional(drag->move) : std::nullopt;
}

}  // namespace rockfall::app
