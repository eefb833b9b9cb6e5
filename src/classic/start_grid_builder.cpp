// The drawing commands, but for mazes.
#include "classic/start_grid_builder.hpp"

#include <cstdlib>
#include <utility>
#include <vector>

namespace rockfall::classic {
namespace {

void carry_out(StartGridBuilder& builder, const draw::Line& line) {
  const Point extent = line.to - line.from;
  const bool tall = std::abs(extent.y) > std::abs(extent.x);
  // With x as the long axis.
  const auto laid = [&](Point at) { return tall ? Point{at.y, at.x} : at; };
  Point from = laid(line.from);
  Point to = laid(line.to);
  if (from.x > to.x) {
    std::swap(from, to);
  }
  const std::int64_t length = to.x - from.x;
  const std::int64_t rise = std::abs(to.y - from.y);
  for (int i = 0; i <= length; ++i) {
    const int across = length == 0 ? 0 : static_cast<int>(((2 * rise * i) + length) / (2 * length));
    builder.paint(laid(from + Point{i, to.y < from.y ? -across : across}), line.element);
  }
}

void carry_out(StartGridBuilder& builder, const draw::Rectangle& rectangle) {
  const auto [low, high] = rectangle.box;
  for (const Point step : Points(rectangle.box.size())) {
    const Point at = low + step;
    const bool on_edge = at.x == low.x || at.x == high.x || at.y == low.y || at.y == high.y;
    builder.paint(at, on_edge ? rectangle.outline : rectangle.inside);
  }
}

void carry_out(StartGridBuilder& builder, const draw::Raster& raster) {
  const auto [low, high] = raster.box;
  for (int y = low.y; y <= high.y; y += std::max(1, raster.step.y)) {
    for (int x = low.x; x <= high.x; x += std::max(1, raster.step.x)) {
      builder.paint({x, y}, raster.element);
    }
  }
}

void carry_out(StartGridBuilder& builder, const draw::Add& add) {
  const Point last{builder.cells.width() - 1, builder.cells.height() - 1};
  for (const Point step : builder.cells.points()) {
    if (const Point at = add.backward ? last - step : step; builder.cells[at] == add.sought) {
      builder.paint(at + add.offset, add.element);
    }
  }
}

void carry_out(StartGridBuilder& builder, const draw::Flood& flood) {
  Grid<std::uint8_t> covered(builder.cells.size());
  std::vector<Point> open{flood.from};
  while (!open.empty()) {
    const Point at = open.back();
    open.pop_back();
    if (covered.value_or(at, 1) != 0 ||
        (builder.cells[at] == flood.other) == flood.up_to_boundary) {
      continue;
    }
    covered[at] = 1;
    builder.paint(at, flood.element);
    for (const Direction way : straight_directions) {
      open.push_back(at + way);
    }
  }
}

void carry_out(StartGridBuilder& builder, const draw::Copy& copy) {
  Pieces taken(copy.box.size());
  for (const Point step : taken.points()) {
    taken[step] = builder.look({copy.mirror ? copy.box.high.x - step.x : copy.box.low.x + step.x,
                                copy.flip ? copy.box.high.y - step.y : copy.box.low.y + step.y});
  }
  for (const Point step : taken.points()) {
    builder.paint(copy.to + step, taken[step]);
  }
}

void carry_out(StartGridBuilder& builder, const draw::Scatter& scatter) {
  const std::uint32_t seed = builder.seed_for(scatter.seed);
  Twister twister(seed);
  C64Random c64(static_cast<std::int32_t>(seed));
  for (const Point step : Points(scatter.box.size())) {
    const Point at = scatter.box.low + step;
    const int roll = scatter.c64 ? c64.next() : twister.pick(C64Random::byte);
    if (scatter.only_over == Element::none || builder.look(at) == scatter.only_over) {
      builder.paint(at, choose(scatter.mixture, roll));
    }
  }
}

void carry_out(StartGridBuilder& builder, const draw::Maze& maze) {
  paint_maze(builder, maze);
}

}  // namespace

Piece choose(const Mixture& mixture, int roll) {
  Piece chosen = mixture.base;
  for (const Mixture::Share share : mixture.shares) {
    chosen = roll < share.below ? share.element : chosen;
  }
  return chosen;
}

void paint(StartGridBuilder& builder, const Drawing& drawing) {
  std::visit([&](const auto& command) { carry_out(builder, command); }, drawing);
}

}  // namespace rockfall::classic
