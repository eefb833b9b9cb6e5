// The map of one world of the campaign: a tunnel that winds down through a chamber for each cave.
#pragma once

#include <array>
#include <span>

#include "art/ui/marks.hpp"
#include "cave/view.hpp"

namespace rockfall::art {

struct Chamber {
  Tile emblem;          // It stands in the chamber, or lies buried where that will be.
  bool is_dug = false;  // The tunnel goes as far as the last chamber that is dug.
  std::array<bool, all_marks.size()> earned{};
};

// The map is a grid of plots, with a chamber at the top of each and room for its name below.
struct MapShape {
  static constexpr int plot_width = 5;  // In cells, as is the height.
  int plot_height = 4;
  int columns = 1;
  int cell_pixels = 1;

  bool operator==(const MapShape&) const = default;
};

// Which chamber is in a plot, where both count from 0 and plots go in reading order.
// The tunnel starts from left to right, and turns at the end of each row. A short last row may so
// have plots with no chamber, for which this gives a number past the last.
int chamber_in_plot(int plot, int columns);

Image paint_world_map(int world, std::span<const Chamber> chambers, MapShape shape,
                      bool high_contrast);

}  // namespace rockfall::art
