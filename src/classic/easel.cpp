// The drawing commands, but for mazes.
#include "classic/easel.hpp"

#include <cstdlib>
#include <utility>
#include <vector>

namespace rockfall::classic {
namespace {

void carry_out(Easel& easel, const draw::Line& line) {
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
    easel.paint(laid(from + Point{i, to.y < from.y ? -across : across}), line.element);
  }
}

void carry_out(Easel& easel, const draw::Rectangle& rectangle) {
  const auto [low, high] = rectangle.box;
  for (const Point step : Points(rectangle.box.size())) {
    const Point at = low + step;
    const bool on_edge = at.x == low.x || at.x == high.x || at.y == low.y || at.y == high.y;
    easel.paint(at, on_edge ? rectangle.outline : rectangle.inside);
  }
}

void carry_out(Easel& easel, const draw::Raster& raster) {
  const auto [low, high] = raster.box;
  for (int y = low.y; y <= high.y; y += std::max(1, raster.step.y)) {
    for (int x = low.x; x <= high.x; x += std::max(1, raster.step.x)) {
      easel.paint({x, y}, raster.element);
    }
  }
}

void carry_out(Easel& easel, const draw::Add& add) {
  const Point last{easel.cells.width() - 1, easel.cells.height() - 1};
  for (const Point step : easel.cells.points()) {
    if (const Point at = add.backward ? last - step : step; easel.cells[at] == add.sought) {
      easel.paint(at + add.offset, add.element);
    }
  }
}

void carry_out(Easel& easel, const draw::Flood& flood) {
  Grid<std::uint8_t> covered(easel.cells.size());
  std::vector<Point> open{flood.from};
  while (!open.empty()) {
    const Point at = open.back();
    open.pop_back();
    if (covered.value_or(at, 1) != 0 || (easel.cells[at] == flood.other) == flood.up_to_boundary) {
      continue;
    }
    covered[at] = 1;
    easel.paint(at, flood.element);
    for (const Direction way : straight_directions) {
      open.push_back(at + way);
    }
  }
}

void carry_out(Easel& easel, const draw::Copy& copy) {
  Elements taken(copy.box.size());
  for (const Point step : taken.points()) {
    taken[step] = easel.look({copy.mirror ? copy.box.high.x - step.x : copy.box.low.x + step.x,
                              copy.flip ? copy.box.high.y - step.y : copy.box.low.y + step.y});
  }
  for (const Point step : taken.points()) {
    easel.paint(copy.to + step, taken[step]);
  }
}

void carry_out(Easel& easel, const draw::Scatter& scatter) {
  const std::uint32_t seed = easel.seed_for(scatter.seed);
  Twister twister(seed);
  C64Random c64(seed);
  for (const Point step : Points(scatter.box.size())) {
    const Point at = scatter.box.low + step;
    const int roll = scatter.c64 ? c64.next() : twister.pick(C64Random::byte);
    if (scatter.only_over == Element::none || easel.look(at) == scatter.only_over) {
      easel.paint(at, choose(scatter.mixture, roll));
    }
  }
}

void carry_out(Easel& easel, const draw::Maze& maze) {
  paint_maze(easel, maze);
}

}  // namespace

Element choose(const Mixture& mixture, int roll) {
  Element chosen = mixture.base;
  for (const Mixture::Share share : mixture.shares) {
    chosen = roll < share.below ? share.element : chosen;
  }
  return chosen;
}

void paint(Easel& easel, const Drawing& drawing) {
  std::visit([&](const auto& command) { carry_out(easel, command); }, drawing);
}

}  // namespace rockfall::classic
