#include "menus/drawn_menu.hpp"

#include <algorithm>
#include <cmath>

#include "art/ui/boxes.hpp"
#include "menus/drawn_menu_controls.hpp"
#include "menus/drawn_menu_layout.hpp"

namespace rockfall::app {
namespace {

constexpr float panel_heading_size = 30;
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
  int focus = 0;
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

  [[nodiscard]] std::optional<Box> focused_box() const {
    const auto position = static_cast<std::size_t>(focus);
    return position < layout.controls.size() ? std::optional(layout.controls[position])
                                             : std::nullopt;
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
    const bool opened = menu_id != menu.id;
    const bool moved = focus != menu.focus;
    const bool reading = menu.style == MenuStyle::page && !menu.passages.empty();
    menu_id = menu.id;
    focus = menu.focus;
    if (opened) {
      scroll = 0;
      press.reset();
    }
    if (reading ? moved && !opened : moved || opened || old_window != layout.window) {
      reveal_focus();
    }
    scroll_to(scroll);
  }

  [[nodiscard]] std::optional<Target> target_at(const Menu& menu, Vec at) const {
    const std::size_t count = std::min(menu.controls.size(), layout.controls.size());
    for (std::size_t i = 0; i < count && layout.window.contains(at); ++i) {
      if (const Box box = on_screen(layout.controls[i]); box.contains(at)) {
        return Target{static_cast<int>(i), part_at(painter, menu.controls[i], box, at)};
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

  void draw_logo(const Menu& menu) {
    painter.logo(menu.title, layout.logo.centre() - Vec{0, layout.logo.height / 10},
                 layout.logo.height);
  }

  void draw_card(const Menu& menu, const art::Appearance& appearance) {
    constexpr float title_dimming = 0.3F;
    constexpr float dimming = 0.72F;
    constexpr float shadow_reach = 26;
    constexpr float shadow_opacity = 0.6F;
    const art::Theme& theme = painter.theme();
    const bool cave_in_view = menu.style == MenuStyle::title && !appearance.high_contrast;
    painter.fill(painter.screen(), faded(theme.ground, cave_in_view ? title_dimming : dimming));
    Box shadow = layout.card.grown(shadow_reach);
    shadow.y += shadow_reach / 3;
    painter.plate(shadow, {.face = faded(theme.ground, shadow_opacity),
                           .radius = card_radius + shadow_reach,
                           .blur = card_radius + shadow_reach});
    painter.plate(layout.card, {theme.panel, card_radius, theme.line, 1});
    if (layout.logo.empty()) {
      painter.label(menu.title, layout.heading,
                    {panel_heading_size, theme.text, art::Align::centre});
    } else {
      draw_logo(menu);
    }
  }

  void draw_picture(const PlacedPicture& placed, std::vector<KnownPicture>& shown) {
    if (placed.picture) {
      const auto known = std::ranges::find(pictures, placed.picture, &KnownPicture::picture);
      const std::uint64_t key = known != pictures.end() ? known->key : ++pictures_seen;
      shown.push_back({placed.picture, key});
      painter.canvas().stretch(painter.sprite(key, [&] { return *placed.picture; }),
                               art::rect_of(painter.in_pixels(on_screen(placed.box))));
    }
  }

  void draw_content(const Menu& menu) {
    painter.canvas().clip(art::rect_of(painter.in_pixels(layout.window.grown(-2))));
    std::vector<KnownPicture> shown;
    draw_picture(layout.backdrop, shown);
    for (const PlacedText& placed : layout.texts) {
      painter.paragraph(placed.text, on_screen(placed.box), placed.style);
    }
    for (std::size_t i = 0; i < menu.controls.size(); ++i) {
      const bool here = static_cast<int>(i) == focus;
      Box box = on_screen(layout.controls[i]);
      box.y += here && press && press->target ? 1.0F : 0.0F;
      const auto draw = menu.backdrop && menu.controls[i].tile ? draw_place_on_map : draw_control;
      draw(painter, menu.controls[i], box, here);
    }
    for (const PlacedPicture& placed : layout.pictures) {
      draw_picture(placed, shown);
    }
    pictures = std::move(shown);
    painter.canvas().clip(std::nullopt);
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
    if (scroll > 0 && layout.heading.height > 0) {
      painter.fill({layout.window.x, layout.window.y + 1, layout.window.width, 1}, theme.line);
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
    // Noted now, so that the menu does not scroll from under the pointer to follow it.
    parts.focus = target->control;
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
