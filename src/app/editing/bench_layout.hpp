// Where the editor's cave, verdict and buttons go on a screen of any shape. Lengths are in units.
#pragma once

#include <span>
#include <vector>

#include "app/editing/orders.hpp"
#include "editor/sheet.hpp"

namespace rockfall::app {

struct Slot {
  Order order = Order::brush;
  editor::Brush brush = editor::Brush::none;
  Box box;

  bool operator==(const Slot&) const = default;
};

struct BenchLayout {
  Box cave;
  Box verdict;
  Box status;
  std::vector<Slot> slots;
};

struct BenchNeeds {
  std::span<const editor::Brush> palette;
  editor::Brush brush = editor::Brush::none;  // It has a slot even if others have none.
  bool selecting = false;                     // What acts on a selection replaces the palette.
  bool drawer = false;                        // The whole palette covers the screen.
};

BenchLayout lay_out_bench(Box screen, const BenchNeeds& needs);

}  // namespace rockfall::app
