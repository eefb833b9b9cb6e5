#include "menus/drawn_menu_layout.hpp"

#include <algorithm>
#include <span>

#include "art/maths.hpp"
#include "art/ui/boxes.hpp"
#include "menus/drawn_menu_controls.hpp"

namespace rockfall::app {
namespace {

constexpr float screen_margin = 12;
constexpr float gap = 10;
constexpr float passage_gap = 18;
constexpr float heading_size = 20;
constexpr float text_size = 17;
constexpr float widest_title = 440;
constexpr float widest_panel = 480;
constexpr float widest_page = 760;
constexpr float small_screen_side = 520;
constexpr float largest_logo = 132;

// Stacks passages and controls down a column.
class Column {
 public:
  Column(const art::Painter& painter, MenuLayout& layout, Box room)
      : painter_(painter), layout_(layout), rest_(room) {}

  [[nodiscard]] float bottom() const { return rest_.y; }

  // A small picture stands beside its words, and a large one above them.
  void add_passage(const Passage& passage, art::Align align) {
    constexpr float widest_share_beside = 0.36F;
    const Vec size = picture_size(painter_, passage.picture, rest_.width);
    const bool has_words = !passage.heading.empty() || !passage.text.empty();
    Box words = rest_;
    float picture_bottom = rest_.y;
    if (size.x > 0) {
      Box picture{rest_.x, rest_.y, size.x, size.y};
      if (has_words && size.x <= rest_.width * widest_share_beside) {
        art::cut_left(words, size.x + passage_gap);
        align = art::Align::left;
      } else {
        picture.x += (rest_.width - size.x) / 2;
        words.y += size.y + (has_words ? gap : 0);
      }
      layout_.pictures.push_back({passage.picture, picture});
      picture_bottom = picture.bottom();
    }
    const art::Theme& theme = painter_.theme();
    add_text(passage.heading, words, {heading_size, theme.accent, align});
    add_text(passage.text, words,
             {text_size, align == art::Align::left ? theme.text : theme.muted, align});
    rest_.y = std::max(words.y, picture_bottom) + passage_gap;
  }

  // Lays the tiles over the map, which is no taller than `tallest`. Returns the other controls.
  std::span<const Control> add_map(const Menu& menu, float tallest) {
    const int tiles = static_cast<int>(std::ranges::count(menu.controls, true, &Control::tile));
    const int rows = (tiles + menu.columns - 1) / menu.columns;
    const float shape = art::real(menu.backdrop->width()) / art::real(menu.backdrop->height());
    const Box band = art::cut_top(rest_, std::min(tallest, rest_.width / shape));
    const Box map = art::centred(band.centre(), band.height * shape, band.height);
    layout_.backdrop = {menu.backdrop, map};
    for (int tile = 0; tile < tiles; ++tile) {
      Box plot = art::column_of(map, tile % menu.columns, menu.columns, 0);
      plot.height /= art::real(rows);
      plot.y += plot.height * art::real(tile / menu.columns);
      layout_.controls.push_back(plot);
    }
    rest_.y += gap;
    return std::span(menu.controls).subspan(tiles);
  }

  void add_controls(std::span<const Control> controls, int columns) {
    while (!controls.empty() && controls.front().tile) {
      const auto row = controls.first(std::min<std::size_t>(controls.size(), columns));
      const auto count = static_cast<std::size_t>(std::ranges::count(row, true, &Control::tile));
      add_row(row.first(count), columns);
      controls = controls.subspan(count);
    }
    while (!controls.empty()) {
      const std::size_t count = count_in_row(controls);
      add_row(controls.first(count), static_cast<int>(count));
      controls = controls.subspan(count);
    }
  }

 private:
  void add_text(const std::string& text, Box& room, art::TextStyle style) {
    const float height = painter_.paragraph_height(text, style.size, room.width);
    layout_.texts.push_back({text, art::cut_top(room, height), style});
  }

  // Compact neighbours are shared evenly among as few rows as will hold them.
  [[nodiscard]] std::size_t count_in_row(std::span<const Control> controls) const {
    std::size_t run = 0;
    float widest = art::smallest_target;
    for (; run < controls.size() && controls[run].compact; ++run) {
      widest = std::max(widest, natural_width(painter_, controls[run]));
    }
    const float fitting = (rest_.width + gap) / (widest + gap);
    if (run == 0 || fitting < 2) {
      return 1;
    }
    const std::size_t rows = 1 + ((run - 1) / static_cast<std::size_t>(fitting));
    return 1 + ((run - 1) / rows);
  }

  void add_row(std::span<const Control> controls, int columns) {
    float height = 0;
    for (const Control& control : controls) {
      const Box cell = art::column_of(rest_, 0, columns, gap);
      height = std::max(height, lay_out_control(painter_, control, cell).height);
    }
    const Box row = art::cut_top(rest_, height);
    for (int i = 0; i < std::ssize(controls); ++i) {
      const Box cell = art::column_of(row, i, columns, gap);
      layout_.controls.push_back(cell);
      layout_.pictures.push_back(
          {controls[i].picture, lay_out_control(painter_, controls[i], cell).picture});
    }
    rest_.y += gap;
  }

  const art::Painter& painter_;
  MenuLayout& layout_;
  Box rest_;
};

float widest_card(MenuStyle style) {
  if (style == MenuStyle::page || style == MenuStyle::gallery || style == MenuStyle::map) {
    return widest_page;
  }
  return style == MenuStyle::title ? widest_title : widest_panel;
}

// As large as the width allows, giving way to the card on a low screen.
float logo_size(const art::Font& font, const Menu& menu, Box room, float card_height) {
  constexpr float smallest_logo = 52;
  constexpr float outline_ems = 0.3F;
  const float ems = font.width(art::in_capitals(menu.title), 1) + outline_ems;
  const float spare = std::max(smallest_logo, room.height - card_height - gap);
  return std::min({largest_logo, room.width / ems, spare});
}

}  // namespace

MenuLayout lay_out_menu(const art::Painter& painter, const Menu& menu) {
  const Box screen = painter.screen();
  const Box room = screen.grown(-screen_margin);
  const bool small = std::min(screen.width, screen.height) < small_screen_side;
  const float padding = small ? 16 : 24;
  // A low screen trades width for height.
  const float widening = screen.height < small_screen_side ? 1.3F : 1;
  const float width = std::min(room.width, widest_card(menu.style) * widening);
  const float left = (screen.width - width) / 2;
  const bool has_heading = menu.style != MenuStyle::title && !menu.title.empty();
  const float heading_height = has_heading ? art::smallest_target + (padding / 2) : 0;

  MenuLayout layout;
  Column column(painter, layout,
                {left + padding, has_heading ? gap : padding, width - (2 * padding), 0});
  for (const Passage& passage : menu.passages) {
    column.add_passage(passage,
                       menu.style == MenuStyle::page ? art::Align::left : art::Align::centre);
  }
  // A map shrinks a little to spare the player some scrolling.
  constexpr float lowest_map = 420;
  const float spare =
      room.height - heading_height - column.bottom() - art::smallest_target - padding - (2 * gap);
  column.add_controls(
      menu.backdrop ? column.add_map(menu, std::max(lowest_map, spare)) : menu.controls,
      menu.columns);
  layout.content_height = column.bottom() - gap + padding;

  const float card_height = heading_height + layout.content_height;
  const float logo =
      menu.style == MenuStyle::title ? logo_size(painter.font(), menu, room, card_height) : 0;
  const float above = logo > 0 ? logo + gap : 0;
  layout.card = art::centred(screen.centre(), width, std::min(room.height, above + card_height));
  layout.logo = art::cut_top(layout.card, above);
  layout.logo.height = logo;
  layout.window = layout.card;
  layout.heading = art::inset(art::cut_top(layout.window, heading_height), padding, 0);
  art::cut_top(layout.heading, padding / 2);
  return layout;
}

}  // namespace rockfall::app
