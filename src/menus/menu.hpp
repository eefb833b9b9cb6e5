// A menu as a value. The page shows it as HTML controls, and the desktop draws it.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "art/image.hpp"

namespace rockfall::app {

// Painted in device pixels, and shrunk only where it does not fit. May be null.
using Picture = std::shared_ptr<const art::Image>;

enum class ControlKind : std::uint8_t { button, toggle, number, list, text, lines, colour };

enum class Placement : std::uint8_t {
  row,      // It has a row to itself.
  compact,  // Compact neighbours share a row, as many as fit.
  tile,     // A button in the menu's grid, with its picture above its words.
  bar,      // A button in the bar at the foot of the menu, which does not scroll.
};

// The marks on a tile.
struct Badges {
  Picture picture;
  std::string caption;  // Shown after the picture.
  std::string spoken;   // What a screen reader says in their place.

  bool operator==(const Badges&) const = default;
};

struct Control {
  ControlKind kind = ControlKind::button;
  std::string id;  // Unique in its menu, and the same each time the menu is built.
  std::string label;
  std::string note;  // A smaller line under the label.
  // A toggle's 0 or 1, a number, the position of a list's chosen option, or a colour's 0xRRGGBB.
  int value = 0;
  int minimum = 0;
  int maximum = 0;
  int step = 1;
  std::vector<std::string> options;
  std::string text;
  Picture picture;
  Badges badges;
  Placement placement = Placement::row;
  bool primary = false;  // The thing that most players want here.
  bool dimmed = false;   // It is locked, or has nothing to do now. It keeps its place.
  bool typed = false;    // A number that is typed as well as stepped.
  bool full = false;     // A text that has no room for more. Its note says so.

  [[nodiscard]] bool holds_text() const {
    return kind == ControlKind::text || kind == ControlKind::lines;
  }
  [[nodiscard]] bool is_field() const { return holds_text() || typed; }
  bool operator==(const Control&) const = default;
};

// Something to read. Any part may be empty.
struct Passage {
  std::string heading;
  std::string text;
  Picture picture;

  bool operator==(const Passage&) const = default;
};

enum class MenuStyle : std::uint8_t {
  title,    // The game's name, large, over a cave that stays in view.
  panel,    // A few controls over a dimmed cave.
  page,     // Wider, for reading; it scrolls.
  gallery,  // It fills the screen, for a list of tiles.
  map,      // Its tiles are only names, and divide the menu's picture between them.
  result,   // The menu's picture is large, and passages with pictures are a row of marks.
};

// How a menu's tiles are laid out. They stand together among the controls, and all have one size.
struct TileGrid {
  int columns = 1;
  float picture_shape = 0;  // A picture's width over its height. With 0, tiles have no pictures.
  int note_lines = 1;
  int label_lines = 1;                // The most that a label may take.
  std::vector<std::string> headings;  // One for each column, or none.
  int last_row_indent = 0;            // The empty places at the start of a map's last row.

  // A list may be thousands long, so the menu holds only the tiles within a screenful of the middle
  // of the view. A host leaves room for the rest, and reports the middle as it scrolls.
  int rows_in_view = 1;
  int total = 0;          // In the whole list. It is 0 for a grid that is no list.
  int first = 0;          // The place in the list of the menu's first tile, which starts a row.
  int middle = 0;         // The place that is in the middle of the view, or is to be put there.
  bool reorders = false;  // The player may move the list's tiles.

  bool operator==(const TileGrid&) const = default;
};

struct Menu {
  std::string id;
  MenuStyle style = MenuStyle::panel;
  std::string title;
  std::vector<Passage> passages;  // Shown above the controls.
  std::vector<Control> controls;  // Those of the bar come last.
  std::string subtitle;           // Like the title, it does not scroll.
  Picture picture;
  TileGrid grid;
  int focus = 0;  // The position of the control that has the focus.
  // These only count up. When the first changes, a host scrolls as for a menu that has just opened.
  // When the second does, it brings the focus into view.
  int openings = 0;
  int focus_moves = 0;

  bool operator==(const Menu&) const = default;
};

// The positions of some neighbouring controls.
struct ControlRange {
  int start = 0;
  int count = 0;

  [[nodiscard]] int end() const { return start + count; }
  [[nodiscard]] bool contains(int position) const { return position >= start && position < end(); }
};

// For the tiles or the bar.
ControlRange range_of(const Menu& menu, Placement placement);

// The value of a number, a list or a colour one notch up (1) or down (-1). Other controls have no
// notches.
std::optional<int> nudged(const Control& control, int sign);

// These are places in the whole list. The tile at `from` ends at `to`, and those between close up.
struct TileMove {
  int from = 0;
  int to = 0;

  bool operator==(const TileMove&) const = default;
};

// The player pressed a button, gave a control a new value or text, or moved a tile.
struct Choice {
  std::string id;
  int value = 0;
  std::string text;
  std::optional<TileMove> move;  // With this, there is no id.
};

}  // namespace rockfall::app
