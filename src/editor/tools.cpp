#include "editor/tools.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "base/random.hpp"

namespace rockfall::editor {
namespace {

enum class Swap : std::uint8_t { left_for_right, top_for_bottom };

void put(Sheet& sheet, Point at, Brush brush) {
  if (sheet.contains(at)) {
    sheet[at] = brush;
  }
}

// The nearest whole number to `step` parts in `steps` of `extent`.
int along(int extent, int step, int steps) {
  const int length = ((2 * step * std::abs(extent)) + steps) / (2 * steps);
  return extent < 0 ? -length : length;
}

// A creature, a slope or a belt becomes the one of its kind that faces the reflected way.
Brush reflected(Brush brush, Swap swap) {
  const Tile look = facts_of(brush).look;
  const Point way = offset(look.facing);
  const Point wanted = swap == Swap::left_for_right ? Point{-way.x, way.y} : Point{way.x, -way.y};
  const auto found = std::ranges::find_if(classic::table::rows, [&](const classic::Facts& other) {
    return other.look.thing == look.thing && offset(other.look.facing) == wanted;
  });
  return wanted == way || found == classic::table::rows.end() ? brush : found->element;
}

Sheet reflected(const Sheet& piece, Swap swap) {
  Sheet result(piece.size());
  for (const Point at : piece.points()) {
    const Point from = swap == Swap::left_for_right ? Point{piece.width() - 1 - at.x, at.y}
                                                    : Point{at.x, piece.height() - 1 - at.y};
    result[at] = reflected(piece[from], swap);
  }
  return result;
}

}  // namespace

std::optional<Point> nearest_ground(const Sheet& sheet, Point to) {
  const auto distance = [&](Point at) { return std::abs(at.x - to.x) + std::abs(at.y - to.y); };
  std::optional<Point> nearest;
  for (const Point at : sheet.points()) {
    if (is_ground(sheet[at]) && (!nearest || distance(at) < distance(*nearest))) {
      nearest = at;
    }
  }
  return nearest;
}

Sheet blank_patch(Size size) {
  return Sheet(size, Brush::none);
}

Sheet patch_between(const Sheet& before, const Sheet& after) {
  Sheet patch = after;
  for (const Point at : after.points()) {
    if (before.value_or(at, Brush::none) == after[at]) {
      patch[at] = Brush::none;
    }
  }
  return patch;
}

Sheet draw_line(Sheet sheet, Point from, Point to, Brush brush) {
  const Point extent = to - from;
  const int steps = std::max({std::abs(extent.x), std::abs(extent.y), 1});
  for (int step = 0; step <= steps; ++step) {
    put(sheet, from + Point{along(extent.x, step, steps), along(extent.y, step, steps)}, brush);
  }
  return sheet;
}

Sheet draw_rectangle(Sheet sheet, Area area, Brush brush, Filling filling) {
  const Area inside{area.low + Point{1, 1}, area.high - Point{1, 1}};
  for (const Point at : sheet.points()) {
    if (holds(area, at) && (filling == Filling::solid || !holds(inside, at))) {
      sheet[at] = brush;
    }
  }
  return sheet;
}

Sheet flood_fill(const Sheet& sheet, Point from, Brush brush) {
  Sheet patch = blank_patch(sheet.size());
  std::vector<Point> due{from};
  while (!due.empty()) {
    const Point at = due.back();
    due.pop_back();
    if (patch.value_or(at, brush) != brush && sheet[at] == sheet[from]) {
      patch[at] = brush;
      for (const Direction direction : straight_directions) {
        due.push_back(at + direction);
      }
    }
  }
  return patch;
}

Sheet scatter(const Sheet& sheet, Area area, Brush brush, int percent, std::uint64_t seed) {
  Sheet patch = blank_patch(sheet.size());
  Random random(seed);
  for (const Point at : sheet.points()) {
    const bool lucky = random.percent(percent);
    if (lucky && holds(area, at) && (facts_of(sheet[at]).traits & classic::trait::soft) != 0) {
      patch[at] = brush;
    }
  }
  return patch;
}

Sheet copy_of(const Sheet& sheet, Area area) {
  const Area within{
      {std::max(area.low.x, 0), std::max(area.low.y, 0)},
      {std::min(area.high.x, sheet.width() - 1), std::min(area.high.y, sheet.height() - 1)}};
  const Size size = within.size();
  return std::min(size.width, size.height) < 1
             ? Sheet{}
             : paste(blank_patch(size), sheet, Point{} - within.low);
}

Sheet paste(Sheet sheet, const Sheet& piece, Point at) {
  for (const Point place : piece.points()) {
    if (piece[place] != Brush::none) {
      put(sheet, at + place, piece[place]);
    }
  }
  return sheet;
}

Sheet mirrored(const Sheet& piece) {
  return reflected(piece, Swap::left_for_right);
}

Sheet flipped(const Sheet& piece) {
  return reflected(piece, Swap::top_for_bottom);
}

Sheet altered(const Sheet& sheet, const Alteration& alteration) {
  if (!alteration.transfer) {
    return paste(sheet, alteration.patch);
  }
  const Transfer& transfer = *alteration.transfer;
  Sheet piece = copy_of(sheet, transfer.from);
  if (transfer.mirrors) {
    piece = mirrored(piece);
  }
  if (transfer.flips) {
    piece = flipped(piece);
  }
  return paste(paste(sheet, piece, transfer.to), alteration.patch);
}

}  // namespace rockfall::editor
