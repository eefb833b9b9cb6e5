#include "menus/drawn_menu.hpp"

#include <algorithm>
#include <cmath>

#include "art/ui/boxes.hpp"
#include "menus/drawn_menu_controls.hpp"
#include "menus/drawn_menu_layout.hpp"
#include "menus/drawn_menu_tiles.hpp"

namespace rockfall::app {
namespace {

constexpr float card_radius = 22;
constexpr float drag_threshold = 10;
constexpr float key_scroll = 64;
constexpr float reveal_margin = 26;
constexpr float scroll_bar_reach = 16;
constexpr float double_click_reach = 48;
constexpr Duration double_click_time = milliseconds(400);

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
  bool dragging = false;
};

struct LastPress {
  Vec at;
  std::optional<std::string> menu_id;  // Of the menu that it was made in, if any.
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
    const bool moved = focus_moves != menu.focus_moves;
    const bool reading = menu.style == MenuStyle::page && !menu.passages.empty();
    const bool resized = old_window != layout.window;
    menu_id = menu.id;
    openings = menu.openings;
    focus_moves = menu.focus_moves;
    focus = menu.focus;
    bar_start = range_of(menu, Placement::bar).start;
    if (opened) {
      scroll = 0;
      press.reset();
    }
    if (const int row = menu.grid.middle / menu.grid.columns; (opened || resized) && row > 0) {
      scroll = layout.list_top + ((static_cast<float>(row) + 0.5F) * layout.list_pitch) -
               (layout.window.height / 2);
    } else if (reading ? moved && !opened : moved || opened || resized) {
      reveal_focus();
    }
    scroll_to(scroll);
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

  void drag(Press& held, Vec at) {
    const float travel = at.y - held.start.y;
    if (furthest_scroll() > 0 && std::abs(travel) > drag_threshold) {
      held.dragging = true;
      held.target.reset();
    }
    if (held.dragging) {
      const float gearing = held.on_scroll_bar ? layout.content_height / layout.window.height : -1;
      scroll_to(held.start_scroll + (travel * gearing));
    }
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

  void draw_control_at(const Menu& menu, int position) {
    constexpr float dimmed_opacity = 0.35F;
    const Control& control = menu.controls[position];
    const bool focused = position == focus;
    Box box = box_of_control(position);
    box.y += focused && press && press->target ? 1.0F : 0.0F;
    if (control.placement != Placement::tile) {
      draw_control(painter, control, box, focused);
      draw_picture(control.picture, lay_out_control(painter, control, box).picture);
    } else if (menu.style == MenuStyle::map) {
      draw_place_on_map(painter, control, box, focused);
    } else if (box.bottom() >= layout.window.y && box.y <= layout.window.bottom()) {
      const TileLayout parts = lay_out_tile(painter, menu.grid, control, box);
      draw_tile(painter, menu.grid, control, box, focused);
      draw_picture(control.picture, parts.picture, control.dimmed ? dimmed_opacity : 1);
      draw_badge_plate(painter, control, parts.badges);
      draw_picture(control.badges.picture, parts.badges);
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
    painter.canvas().clip(std::nullopt);
    for (int position = bar_start; position < std::ssize(menu.controls); ++position) {
      draw_control_at(menu, position);
    }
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
}

int DrawnMenu::middle_of_list(const Menu& menu) const {
  const MenuLayout& layout = parts_->layout;
  const float middle = parts_->scroll + (layout.window.height / 2) - layout.list_top;
  return static_cast<int>(std::max(0.0F, middle / layout.list_pitch)) * menu.grid.columns;
}

void DrawnMenu::note(const Pointer& pointer) {
  Parts& parts = *parts_;
  if (pointer.phase == PointerPhase::down) {
    const Vec apart = pointer.at - parts.last_press.at;
    const float reach = double_click_reach * std::max(parts.painter.unit(), 1.0F);
    parts.second_half = settling() && parts.last_press.menu_id != parts.menu_id &&
                        std::abs(apart.x) < reach && std::abs(apart.y) < reach;
    if (!parts.second_half) {
      parts.last_press = {pointer.at, parts.menu_id, double_click_time};
    }
  }
}

void DrawnMenu::advance(Duration elapsed) {
  parts_->last_press.time_left = std::max(parts_->last_press.time_left - elapsed, Duration{});
}

bool DrawnMenu::settling() const {
  return parts_->last_press.time_left > Duration{};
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
  const std::optional<Target> target = parts.target_at(menu, at);
  Response response;
  if (pointer.phase == PointerPhase::down) {
    const bool on_bar = std::abs(at.x - parts.layout.window.right()) < scroll_bar_reach;
    press = Press{pointer.id, at, parts.scroll, target, on_bar && !pointer.touch};
  } else if (pointer.phase == PointerPhase::move && press) {
    parts.drag(*press, at);
    return {};
  } else if (pointer.phase != PointerPhase::move) {
    if (pointer.phase == PointerPhase::up && press && target && press->target == target) {
      response.choice = choice_for(menu.controls[target->control], target->part);
    }
    press.reset();
    return response;
  }
  if (target && target->control != menu.focus) {
    response.focus = target->control;
  }
  return response;
}

void DrawnMenu::scroll(float pixels) {
  parts_->scroll_to(parts_->scroll + (pixels / parts_->painter.unit()));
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

}  // namespace rockfall::app
