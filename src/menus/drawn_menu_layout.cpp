#include "menus/drawn_menu_layout.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "art/maths.hpp"
#include "art/ui/boxes.hpp"
#include "menus/drawn_menu_controls.hpp"
#include "menus/drawn_menu_tiles.hpp"

namespace rockfall::app {
namespace {

constexpr float screen_margin = 12;
constexpr float gap = 10;
constexpr float passage_gap = 18;
constexpr float heading_size = 20;
constexpr float text_size = 17;
constexpr float small_screen_side = 520;
constexpr float largest_logo = 132;

// Narrow tiles close up, so that each is still wide enough for a finger.
float gap_between_tiles(const TileGrid& grid, float width) {
  constexpr float narrow_tile = 80;
  return width / art::real(grid.columns) < narrow_tile ? 2 : gap;
}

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

  // Each has its picture above its words.
  void add_marks(std::span<const Passage> marks) {
    constexpr float caption_size = 15;
    float lowest = rest_.y;
    for (int i = 0; i < std::ssize(marks); ++i) {
      Box cell = art::column_of(rest_, i, static_cast<int>(marks.size()), gap);
      const Vec size = picture_size(painter_, marks[i].picture, cell.width);
      layout_.pictures.push_back(
          {marks[i].picture, art::centred(art::cut_top(cell, size.y).centre(), size.x, size.y)});
      add_text(marks[i].text, cell, {caption_size, painter_.theme().text, art::Align::centre});
      lowest = std::max(lowest, cell.y + passage_gap);
    }
    rest_.y = lowest;
  }

  void add_passages(const Menu& menu) {
    const art::Align align = menu.style == MenuStyle::page ? art::Align::left : art::Align::centre;
    for (std::span<const Passage> rest = menu.passages; !rest.empty();) {
      std::size_t marks = 0;
      while (menu.style == MenuStyle::result && marks < rest.size() && rest[marks].picture) {
        ++marks;
      }
      if (marks > 0) {
        add_marks(rest.first(marks));
      } else {
        add_passage(rest.front(), align);
      }
      rest = rest.subspan(std::max<std::size_t>(marks, 1));
    }
  }

  // All but those of the bar. A map is no taller than `tallest_map`.
  void add_controls(const Menu& menu, float tallest_map) {
    const ControlRange tiles = range_of(menu, Placement::tile);
    const int end = range_of(menu, Placement::bar).start;
    for (int at = 0; at < end;) {
      if (at != tiles.start) {
        const auto rest = std::span(menu.controls).subspan(at, end - at);
        const std::size_t count = count_in_row(rest);
        add_row(rest.first(count));
        at += static_cast<int>(count);
      } else if (at += tiles.count; menu.style == MenuStyle::map) {
        add_map(menu, tiles.count, tallest_map);
      } else {
        add_tiles(menu.grid, tiles.count);
      }
    }
  }

 private:
  void add_text(const std::string& text, Box& room, art::TextStyle style) {
    const float height = painter_.paragraph_height(text, style.size, room.width);
    layout_.texts.push_back({text, art::cut_top(room, height), style});
  }

  void add_map(const Menu& menu, int tiles, float tallest) {
    const int columns = menu.grid.columns;
    const int rows = (tiles + columns - 1) / columns;
    const float shape = art::real(menu.picture->width()) / art::real(menu.picture->height());
    const Box band = art::cut_top(rest_, std::min(tallest, rest_.width / shape));
    const Box map = art::centred(band.centre(), band.height * shape, band.height);
    layout_.pictures.push_back({menu.picture, map});
    for (int tile = 0; tile < tiles; ++tile) {
      const int row = tile / columns;
      const int indent = row == rows - 1 ? menu.grid.last_row_indent : 0;
      Box plot = art::column_of(map, (tile % columns) + indent, columns, 0);
      plot.height /= art::real(rows);
      plot.y += plot.height * art::real(row);
      layout_.controls.push_back(plot);
    }
    rest_.y += gap;
  }

  // It leaves room for the rows of a list that the menu does not hold.
  void add_tiles(const TileGrid& grid, int tiles) {
    const float spacing = gap_between_tiles(grid, rest_.width);
    const float height = tile_height(grid, art::column_of(rest_, 0, grid.columns, spacing).width);
    layout_.list_row = {rest_.x, rest_.y, rest_.width, height};
    layout_.list_gap = spacing;
    layout_.list_pitch = std::max(1.0F, height + spacing);
    for (int place = grid.first; place < grid.first + tiles; ++place) {
      layout_.controls.push_back(layout_.box_of_tile(grid, place));
    }
    const int rows = (std::max(grid.total, tiles) + grid.columns - 1) / grid.columns;
    rest_.y += (art::real(rows) * layout_.list_pitch) - spacing + gap;
  }

  // Compact neighbours are shared evenly among as few rows as will hold them.
  [[nodiscard]] std::size_t count_in_row(std::span<const Control> controls) const {
    std::size_t run = 0;
    float widest = art::smallest_target;
    for (; run < controls.size() && controls[run].placement == Placement::compact; ++run) {
      widest = std::max(widest, natural_width(painter_, controls[run]));
    }
    const float fitting = (rest_.width + gap) / (widest + gap);
    if (run == 0 || fitting < 2) {
      return 1;
    }
    const std::size_t rows = 1 + ((run - 1) / static_cast<std::size_t>(fitting));
    return 1 + ((run - 1) / rows);
  }

  void add_row(std::span<const Control> controls) {
    const int columns = static_cast<int>(controls.size());
    float height = 0;
    for (const Control& control : controls) {
      const Box cell = art::column_of(rest_, 0, columns, gap);
      height = std::max(height, lay_out_control(painter_, control, cell).height);
    }
    const Box row = art::cut_top(rest_, height);
    for (int i = 0; i < std::ssize(controls); ++i) {
      layout_.controls.push_back(art::column_of(row, i, columns, gap));
    }
    rest_.y += gap;
  }

  const art::Painter& painter_;
  MenuLayout& layout_;
  Box rest_;
};

float widest_card(MenuStyle style) {
  // In the order of `MenuStyle`.
  constexpr std::array<float, 6> widths{880, 480, 760, 1400, 820, 1000};
  return widths[static_cast<std::size_t>(style)];
}

// As large as the width allows, giving way to the card on a low screen.
float logo_size(const art::Font& font, const Menu& menu, Box room, float card_height) {
  constexpr float smallest_logo = 52;
  constexpr float outline_ems = 0.3F;
  const float ems = font.width(art::in_capitals(menu.title), 1) + outline_ems;
  const float spare = std::max(smallest_logo, room.height - card_height - gap);
  return std::min({largest_logo, room.width / ems, spare});
}

// From the top of `room`. Returns the height that it takes.
float lay_out_heading(const art::Painter& painter, const Menu& menu, Box room, MenuLayout& layout) {
  constexpr float title_size = 30;
  constexpr float column_heading_height = 20;
  const art::Theme& theme = painter.theme();
  const float top = room.y;
  const auto add = [&](std::string_view text, float size, art::Colour colour) {
    const float height = painter.paragraph_height(text, size, room.width);
    layout.heading.push_back(
        {std::string(text), art::cut_top(room, height), {size, colour, art::Align::centre}});
  };
  if (menu.style != MenuStyle::title) {
    add(painter.font().shortened(menu.title, title_size, room.width), title_size, theme.accent);
  }
  add(menu.subtitle, text_size, menu.style == MenuStyle::title ? theme.text : theme.muted);
  const std::vector<std::string>& headings = menu.grid.headings;
  const Box strip = art::cut_top(room, headings.empty() ? 0 : column_heading_height);
  for (int i = 0; i < std::ssize(headings); ++i) {
    layout.heading.push_back(
        {headings[i],
         art::column_of(strip, i, menu.grid.columns, gap_between_tiles(menu.grid, room.width)),
         {text_size - 3, theme.muted, art::Align::centre}});
  }
  return room.y - top;
}

// The actions share as few rows as will hold them, from the top of `room`.
std::vector<Box> lay_out_bar(const art::Painter& painter, const Menu& menu, Box room) {
  constexpr float narrowest_action = 70;
  constexpr float widest_action = 240;
  const ControlRange bar = range_of(menu, Placement::bar);
  const int fitting = std::max(1, art::floored((room.width + gap) / (narrowest_action + gap)));
  std::vector<Box> boxes;
  for (int at = bar.start; at < bar.end();) {
    const int left = bar.end() - at;
    const int rows = (left + fitting - 1) / fitting;
    const int count = (left + rows - 1) / rows;
    const float width = std::min(room.width, art::real(count) * (widest_action + gap));
    Box row{room.centre().x - (width / 2), room.y, width, 0};
    for (int i = 0; i < count; ++i) {
      const Box cell = art::column_of(row, i, count, gap);
      row.height =
          std::max(row.height, lay_out_control(painter, menu.controls[at + i], cell).height);
    }
    for (int i = 0; i < count; ++i) {
      boxes.push_back(art::column_of(row, i, count, gap));
    }
    room.y += row.height + gap;
    at += count;
  }
  return boxes;
}

// Fills in all that scrolls, within `room`, whose height is what can be had without scrolling.
void lay_out_content(const art::Painter& painter, const Menu& menu, Box room, MenuLayout& layout) {
  constexpr float lowest_map = 380;  // A map shrinks this far to spare the player some scrolling.
  float picture_bottom = 0;
  if (menu.style == MenuStyle::result && menu.picture) {
    const Box screen = painter.screen();
    const bool beside = screen.width > screen.height;
    const Vec size = picture_size(painter, menu.picture, beside ? room.width * 0.6F : room.width);
    const Box place = beside ? art::cut_left(room, size.x + passage_gap)
                             : art::cut_top(room, size.y + passage_gap);
    layout.pictures.push_back(
        {menu.picture,
         {beside ? place.x : place.centre().x - (size.x / 2), place.y, size.x, size.y}});
    picture_bottom = place.y + size.y + gap;
  }
  Column column(painter, layout, room);
  column.add_passages(menu);
  column.add_controls(menu, std::max(lowest_map, room.bottom() - column.bottom() - gap));
  layout.content_height = std::max(column.bottom(), picture_bottom);
}

}  // namespace

Box MenuLayout::box_of_tile(const TileGrid& grid, int place) const {
  Box strip = list_row;
  strip.y += art::real(place / grid.columns) * list_pitch;
  return art::column_of(strip, place % grid.columns, grid.columns, list_gap);
}

MenuLayout lay_out_menu(const art::Painter& painter, const Menu& menu) {
  const Box screen = painter.screen();
  const Box room = screen.grown(-screen_margin);
  const bool small = std::min(screen.width, screen.height) < small_screen_side;
  const bool is_title = menu.style == MenuStyle::title;
  const float padding = small ? 12 : 20;
  // A low screen trades width for height.
  const float widening = screen.height < small_screen_side ? 1.3F : 1;
  const float width = std::min(room.width, widest_card(menu.style) * widening);
  const Box inside{((screen.width - width) / 2) + padding, 0, width - (2 * padding), 0};

  MenuLayout layout;
  const float heading_height = padding + lay_out_heading(painter, menu, inside, layout);
  std::vector<Box> bar = lay_out_bar(painter, menu, inside);
  const float bar_height = bar.empty() ? padding - gap : bar.back().bottom() + (gap / 2) + padding;
  const float fixed_height = heading_height + bar_height;
  lay_out_content(painter, menu, {inside.x, gap, inside.width, room.height - fixed_height - gap},
                  layout);

  const float wanted = fixed_height + layout.content_height;
  const float logo = is_title ? logo_size(painter.font(), menu, room, wanted) : 0;
  const bool fills_screen = is_title || menu.style == MenuStyle::gallery;
  layout.card = art::centred(screen.centre(), width,
                             fills_screen ? room.height : std::min(room.height, wanted));
  layout.window = layout.card;
  layout.logo = art::cut_top(layout.window, logo);
  for (PlacedText& placed : layout.heading) {
    placed.box.y += layout.window.y + (is_title ? 0 : padding);
  }
  art::cut_top(layout.window, heading_height);
  const float bar_top = art::cut_bottom(layout.window, bar_height).y + (gap / 2);
  if (is_title) {
    // The title's controls keep to the foot, so that the cave shows between them and the logo.
    art::cut_top(layout.window, std::max(0.0F, layout.window.height - layout.content_height));
  }
  for (Box& box : bar) {
    box.y += bar_top;
    layout.controls.push_back(box);
  }
  return layout;
}

}  // namespace rockfall::app
