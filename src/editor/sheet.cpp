#include "editor/sheet.hpp"

#include <algorithm>
#include <array>

#include "cave/cell.hpp"

namespace rockfall::editor {
namespace {

using enum classic::Element;

constexpr std::array own_brushes{dirt,         space,      boulder,       diamond,
                                 wall,         steel,      entrance,      exit,
                                 firefly_left, firefly_up, firefly_right, firefly_down};

constexpr bool has_brush(const CellFacts& cell) {
  return std::ranges::any_of(own_brushes, [&](Brush brush) {
    return is_mapped(brush) && symbol_of(brush) == cell.symbol;
  });
}

// The editor could not open a cave that held a cell with no brush.
static_assert(std::ranges::all_of(cell_table, has_brush));

// These come next under the classic rules, since a small screen shows only the first few.
constexpr std::array common_brushes{butterfly_left,
                                    butterfly_up,
                                    butterfly_right,
                                    butterfly_down,
                                    amoeba,
                                    magic_wall,
                                    slime,
                                    wall_growing_sideways,
                                    wall_growing_upright,
                                    wall_growing_everywhere,
                                    doll,
                                    hidden_exit};

constexpr auto elements = static_cast<std::size_t>(ruin);

// An element is disguised if it looks like one before it in the table. A sheet stands still, so a
// falling thing looks like a resting one.
constexpr auto disguised = [] {
  std::array<bool, elements> all{};
  for (const Brush brush : std::span(classic::all_elements).first(elements)) {
    Tile look = facts_of(brush).look;
    look.falling = false;
    for (const Brush earlier :
         std::span(classic::all_elements).first(static_cast<std::size_t>(brush))) {
      if (facts_of(earlier).look == look) {
        all[static_cast<std::size_t>(brush)] = true;
      }
    }
  }
  return all;
}();

// Where an element that has a label is listed, unless it is named above.
enum class Rank : std::uint8_t { plain, disguise, passing_stage };

constexpr Rank rank_of(Brush brush) {
  if (facts_of(brush).behaviour == classic::Behaviour::age) {
    return Rank::passing_stage;
  }
  return disguised[static_cast<std::size_t>(brush)] ? Rank::disguise : Rank::plain;
}

// Every element that has a label, with the brushes first.
class OfferedElements {
 public:
  constexpr OfferedElements() {
    for (const Brush brush : own_brushes) {
      add(brush);
    }
    for (const Brush brush : common_brushes) {
      add(brush);
    }
    add_all(Rank::plain);
    add_all(Rank::disguise);
    brushes_ = count_;
    add_all(Rank::passing_stage);
  }

  [[nodiscard]] std::span<const Brush> all() const { return {list_.data(), count_}; }
  [[nodiscard]] std::span<const Brush> brushes() const { return all().first(brushes_); }

 private:
  constexpr void add(Brush brush) {
    if (std::ranges::count(std::span(list_).first(count_), brush) == 0) {
      list_[count_++] = brush;
    }
  }

  constexpr void add_all(Rank rank) {
    for (const Brush brush : std::span(classic::all_elements).first(elements)) {
      if (!facts_of(brush).label.empty() && rank_of(brush) == rank) {
        add(brush);
      }
    }
  }

  std::array<Brush, elements> list_{};
  std::size_t count_ = 0;
  std::size_t brushes_ = 0;
};

constexpr OfferedElements offered;

constexpr auto brushes_by_code = [] {
  std::array<Brush, 256> brushes{};
  brushes.fill(Brush::none);
  for (const Brush brush : std::span(classic::all_elements).first(elements)) {
    brushes[facts_of(brush).code] = brush;
  }
  return brushes;
}();

}  // namespace

std::span<const Brush> own_palette() {
  return own_brushes;
}

std::span<const Brush> classic_palette() {
  return offered.brushes();
}

std::span<const Brush> elements_for_settings() {
  return offered.all();
}

std::string_view label_of(Brush brush) {
  const classic::Facts& facts = facts_of(brush);
  return facts.label.empty() ? facts.name : facts.label;
}

bool is_disguised(Brush brush) {
  return brush < ruin && disguised[static_cast<std::size_t>(brush)];
}

Sheet sheet_of_map(const Map& map) {
  std::size_t width = 0;
  for (const std::string& row : map) {
    width = std::max(width, row.size());
  }
  Sheet sheet({static_cast<int>(width), static_cast<int>(map.size())}, space);
  for (const Point at : sheet.points()) {
    if (const std::string& row = map[at.y]; at.x < std::ssize(row)) {
      sheet[at] = brushes_by_code[static_cast<unsigned char>(row[at.x])];
    }
  }
  return sheet;
}

}  // namespace rockfall::editor
