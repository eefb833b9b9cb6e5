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

enum class ControlKind : std::uint8_t { button, toggle, number, list, text };

struct Control {
  ControlKind kind = ControlKind::button;
  std::string id;  // Unique in its menu, and the same each time the menu is built.
  std::string label;
  std::string note;  // A smaller line under the label.
  int value = 0;     // A toggle's 0 or 1, a number, or the position of a list's chosen option.
  int minimum = 0;
  int maximum = 0;
  int step = 1;
  std::vector<std::string> options;
  std::string text;
  Picture picture;
  bool primary = false;  // The thing that most players want here.
  bool compact = false;  // Compact neighbours share a row, as many as fit.
  bool tile = false;     // A button in the grid, with its picture above its words.
  bool typed = false;    // A number that is typed as well as stepped. `text` is its digits so far.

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
  gallery,  // As wide, for a grid of tiles.
  map,      // A gallery whose tiles are only names, and divide one picture between them.
};

struct Menu {
  std::string id;
  MenuStyle style = MenuStyle::panel;
  std::string title;
  std::vector<Passage> passages;  // Shown above the controls.
  std::vector<Control> controls;
  Picture backdrop;  // The picture of a map.
  int columns = 1;   // Of the tiles, which come before the other controls.
  int focus = 0;     // The position of the control that has the focus.

  bool operator==(const Menu&) const = default;
};

// The value of a number or a list one notch up (1) or down (-1). Other controls have no notches.
std::optional<int> nudged(const Control& control, int sign);

// The player pressed a button, or gave a control a new value or text.
struct Choice {
  std::string id;
  int value = 0;
  std::string text;
};

}  // namespace rockfall::app
