#include "menus/drawn_menu.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "art/maths.hpp"
#include "art/ui/boxes.hpp"
#include "menus/colour_picker.hpp"
#include "menus/drawn_menu_controls.hpp"
#include "menus/drawn_menu_layout.hpp"
#include "menus/drawn_menu_tiles.hpp"
#include "menus/tile_drag.hpp"

namespace rockfall::app {
namespace {

constexpr float card_radius = 22;
constexpr float drag_threshold = 10;
constexpr float key_scroll = 64;
constexpr float reveal_margin = 26;
constexpr float scroll_bar_reach = 16;
constexpr float double_click_reach = 48;
constexpr Duration double_click_time = milliseconds(400);
constexpr Duration long_press_time = milliseconds(400);

struct Target {
  int control = 0;
  ControlPart part = ControlPart::body;

  bool operator==(const Target&) const = default;
};

struct Press {
  int pointer = 0;
  Vec start;
  float start_scroll = 0;
  std::optional<Target> target;  // Gone once the press has become a drag.
  bool on_scroll_bar = false;
  bool touch = false;
  bool scrolling = false;
  bool selecting = false;
  std::optional<TileDrag> tile;  // The one that was pressed, if it can be moved.
  bool carrying = false;         // That tile has been picked up.
  Duration held;
};

struct LastPress {
  Vec at;
  std::optional<std::string> surface;  // The menu or the picker that it was made in, if any.
  Duration time_left;                  // In which another press there makes it a double click.
};

// Holding the picture keeps its address from being used for another.
struct KnownPicture {
  Picture picture;
  std::uint64_t key = 0;
};

}  // namespace

struct DrawnMenu::Parts {
  art::Painter painter;
  MenuLayout layout;
  std::optional<std::string> menu_id;
  int openings = 0;
  int focus_moves = 0;
  int focus = 0;
  int bar_start = 0;  // The position of the first control that does not scroll.
  float scroll = 0;
  std::optional<Press> press;
  Vec pointer_at;
  DrawnField field{painter.font()};
  int field_openings = 0;
  bool shows_field = false;
  bool field_wanted = false;  // A key was used in it, so it is to be brought into view.
  std::optional<ColourPicker> picker;
  Box screen;
  LastPress last_press;
  bool second_half = false;  // The newest press is that of a double click which opened the menu.
  std::vector<KnownPicture> pictures;
  std::uint64_t pictures_seen = 0;

  [[nodiscard]] float furthest_scroll() const {
    const float hidden = layout.content_height - layout.window.height;
    return hidden < 1 ? 0 : hidden;
  }

  void scroll_to(float place) { scroll = std::clamp(place, 0.0F, furthest_scroll()); }

  // Moves by whole pixels, so that nothing shimmers.
  [[nodiscard]] Box on_screen(Box content) const {
    content.y += std::round((layout.window.y - scroll) * painter.unit()) / painter.unit();
    return content;
  }

  [[nodiscard]] Box box_of_control(int position) const {
    return position < bar_start ? on_screen(layout.controls[position]) : layout.controls[position];
  }

  [[nodiscard]] std::optional<std::string> surface() const {
    return picker ? "the picker" : menu_id;
  }

  [[nodiscard]] const TileDrag* carried() const {
    return press && press->carrying && press->tile ? &*press->tile : nullptr;
  }

  // Whether the layout is that of this menu.
  [[nodiscard]] bool has_drawn(const Menu& menu) const {
    return menu_id == menu.id && layout.controls.size() == menu.controls.size();
  }

  void attach_field(const Menu& menu, int position) {
    const Control& control = menu.controls[position];
    // Keys may come before the first drawing, and until then any room will do.
    const Box box = has_drawn(menu) ? box_of_control(position) : layout.card;
    field.follow(control, lay_out_control(painter, control, box).text);
  }

  // Nothing if the focus is in the bar.
  [[nodiscard]] std::optional<Box> focused_box() const {
    return focus < bar_start ? std::optional(layout.controls[focus]) : std::nullopt;
  }

  void reveal_focus() {
    if (const std::optional<Box> box = focused_box()) {
      const float lowest = box->bottom() + reveal_margin - layout.window.height;
      scroll_to(std::min(std::max(scroll, lowest), box->y - reveal_margin));
    }
  }

  void follow(const Menu& menu) {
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

  // A field of another menu may have the same id.
  void note_opening(const Menu& menu) {
    if (std::exchange(field_openings, menu.openings) != menu.openings) {
      field.leave();
    }
  }

  void follow_field(const Menu& menu) {
    note_opening(menu);
    shows_field = menu.controls[focus].is_field();
    if (shows_field) {
      attach_field(menu, focus);
    } else {
      field.leave();
    }
  }

  [[nodiscard]] std::optional<Target> target_at(const Menu& menu, Vec at) const {
    const auto count = static_cast<int>(std::min(menu.controls.size(), layout.controls.size()));
    for (int i = layout.window.contains(at) ? 0 : bar_start; i < count; ++i) {
      if (const Box box = box_of_control(i); box.contains(at)) {
        return Target{i, part_at(painter, menu.controls[i], box, at)};
      }
    }
    return std::nullopt;
  }

  void begin_press(const Menu& menu, const Pointer& pointer, Vec at, std::optional<Target> target) {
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

  // A mouse selects text or carries a tile at once. A finger scrolls, unless it has gone sideways
  // in a field or has rested on a tile.
  void drag(const Menu& menu, Press& held, Vec at) {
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

  std::optional<Choice> release(const Menu& menu, std::optional<Target> target) {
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

  void draw_card(const Menu& menu, const art::Appearance& appearance) {
    constexpr float title_dimming = 0.3F;
    constexpr float dimming = 0.72F;
    constexpr float shadow_reach = 26;
    constexpr float shadow_opacity = 0.6F;
    const art::Theme& theme = painter.theme();
    const bool cave_in_view = menu.style == MenuStyle::title && !appearance.high_contrast;
    painter.fill(painter.screen(), faded(theme.ground, cave_in_view ? title_dimming : dimming));
    if (layout.logo.empty()) {
      Box shadow = layout.card.grown(shadow_reach);
      shadow.y += shadow_reach / 3;
      painter.plate(shadow, {.face = faded(theme.ground, shadow_opacity),
                             .radius = card_radius + shadow_reach,
                             .blur = card_radius + shadow_reach});
      painter.plate(layout.card, {theme.panel, card_radius, theme.line, 1});
    } else {
      painter.logo(menu.title, layout.logo.centre() - Vec{0, layout.logo.height / 10},
                   layout.logo.height);
    }
    for (const auto& [text, box, style] : layout.heading) {
      if (!layout.logo.empty() && !text.empty()) {
        const float width = std::min(box.width, painter.font().width(text, style.size));
        painter.plate(
            art::centred(box.centre(), width + card_radius, box.height + (card_radius / 2)),
            {theme.ground});
      }
      painter.paragraph(text, box, style);
    }
  }

  // `box` is on the screen.
  void draw_picture(const Picture& picture, Box box, float opacity = 1) {
    if (!picture) {
      return;
    }
    const auto known = std::ranges::find(pictures, picture, &KnownPicture::picture);
    const std::uint64_t key = known != pictures.end() ? known->key : ++pictures_seen;
    if (known == pictures.end()) {
      pictures.push_back({picture, key});
    }
    painter.canvas().stretch(painter.sprite(key, [&] { return *picture; }),
                             art::rect_of(painter.in_pixels(box)), opacity);
  }

  void draw_whole_tile(const TileGrid& grid, const Control& tile, Box box, bool focused) {
    constexpr float dimmed_opacity = 0.35F;
    const TileLayout parts = lay_out_tile(painter, grid, tile, box);
    draw_tile(painter, grid, tile, box, focused);
    draw_picture(tile.picture, parts.picture, tile.dimmed ? dimmed_opacity : 1);
    draw_badge_plate(painter, tile, parts.badges);
    draw_picture(tile.badges.picture, parts.badges);
  }

  void draw_control_at(const Menu& menu, int position) {
    const Control& control = menu.controls[position];
    const TileDrag* drag = carried();
    const bool focused = position == focus && drag == nullptr;
    Box box = box_of_control(position);
    box.y += focused && press && press->target && !control.is_field() ? 1.0F : 0.0F;
    if (control.placement != Placement::tile) {
      const ControlLayout parts = lay_out_control(painter, control, box);
      draw_control(painter, control, box, focused);
      draw_picture(control.picture, parts.picture);
      if (control.is_field()) {
        focused ? field.draw(painter) : draw_idle_field(painter, control, parts.text);
      }
      return;
    }
    if (drag != nullptr) {
      const int place = menu.grid.first + position - range_of(menu, Placement::tile).start;
      if (place == drag->move.from) {
        return;
      }
      box = on_screen(layout.box_of_tile(menu.grid, drag->shifted(place)));
    }
    if (menu.style == MenuStyle::map) {
      draw_place_on_map(painter, control, box, focused);
    } else if (box.bottom() >= layout.window.y && box.y <= layout.window.bottom()) {
      draw_whole_tile(menu.grid, control, box, focused);
    }
  }

  void draw_content(const Menu& menu) {
    // Those that nothing else holds will not be seen again.
    std::erase_if(pictures,
                  [](const KnownPicture& known) { return known.picture.use_count() == 1; });
    painter.canvas().clip(art::rect_of(painter.in_pixels(layout.window.grown(-2))));
    for (const PlacedPicture& placed : layout.pictures) {
      draw_picture(placed.picture, on_screen(placed.box));
    }
    for (const PlacedText& placed : layout.texts) {
      painter.paragraph(placed.text, on_screen(placed.box), placed.style);
    }
    for (int position = 0; position < bar_start; ++position) {
      draw_control_at(menu, position);
    }
    if (const TileDrag* drag = carried()) {
      draw_landing_place(painter, on_screen(layout.box_of_tile(menu.grid, drag->move.to)));
    }
    painter.canvas().clip(std::nullopt);
    for (int position = bar_start; position < std::ssize(menu.controls); ++position) {
      draw_control_at(menu, position);
    }
  }

  // It is shrunk towards the pointer, so that it never hides the whole of its landing place.
  void draw_carried_tile(const TileGrid& grid, const TileDrag& drag) {
    constexpr float scale = 0.75F;
    const float width = layout.box_of_tile(grid, 0).width * scale;
    const Vec corner = drag.at - (drag.grip * scale);
    draw_whole_tile(grid, drag.tile, {corner.x, corner.y, width, tile_height(grid, width)}, true);
  }

  void draw_scroll_bar() {
    constexpr float width = 4;
    constexpr float shortest_thumb = 28;
    const art::Theme& theme = painter.theme();
    Box edge = art::inset(layout.window, width, card_radius - width);
    const Box track = art::cut_right(edge, width);
    Box thumb = track;
    thumb.height =
        std::max(shortest_thumb, track.height * layout.window.height / layout.content_height);
    thumb.y += (track.height - thumb.height) * scroll / furthest_scroll();
    painter.plate(track, {theme.raised, width / 2});
    painter.plate(thumb, {theme.muted, width / 2});
    for (const float y : {layout.window.y + 1, layout.window.bottom() - 2}) {
      painter.fill({layout.window.x, y, layout.window.width, 1}, theme.line);
    }
  }
};

DrawnMenu::DrawnMenu() : parts_(std::make_unique<Parts>()) {}
DrawnMenu::~DrawnMenu() = default;

void DrawnMenu::draw(art::Canvas& canvas, const Menu* menu, const art::Appearance& appearance) {
  if (menu == nullptr) {
    parts_->menu_id.reset();
    parts_->shows_field = false;
    parts_->field.leave();
    cancel();
    return;
  }
  parts_->painter.begin(canvas, art::unit_for(canvas.frame().size, appearance.pixel_ratio),
                        appearance);
  parts_->follow(*menu);
  parts_->draw_card(*menu, appearance);
  parts_->draw_content(*menu);
  if (parts_->furthest_scroll() > 0) {
    parts_->draw_scroll_bar();
  }
  if (const TileDrag* drag = parts_->carried()) {
    parts_->draw_carried_tile(menu->grid, *drag);
  }
  if (parts_->picker) {
    parts_->picker->draw(parts_->painter);
  }
}

int DrawnMenu::middle_of_list(const Menu& menu) const {
  const MenuLayout& layout = parts_->layout;
  const float middle = parts_->scroll + (layout.window.height / 2) - layout.list_row.y;
  return static_cast<int>(std::max(0.0F, middle / layout.list_pitch)) * menu.grid.columns;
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
  } else if (std::optional<Press>& press = parts.press;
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
  std::optional<Press>& press = parts.press;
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
  const std::optional<Target> target = parts.target_at(menu, at);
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
  if (!parts.picker && !(over_field && units != 0 && parts.field.scroll(units < 0 ? -1 : 1))) {
    parts.scroll_to(parts.scroll + units);
  }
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

std::optional<TileMove> DrawnMenu::carried_tile() const {
  const TileDrag* drag = parts_->carried();
  return drag != nullptr ? std::optional(drag->move) : std::nullopt;
}

}  // namespace rockfall::app
