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

Sheet flood_fill(Sheet sheet, Point from, Brush brush) {
  const Brush covered = sheet.value_or(from, brush);
  std::vector<Point> due{from};
  while (covered != brush && !due.empty()) {
    const Point at = due.back();
    due.pop_back();
    if (sheet.value_or(at, brush) == covered) {
      sheet[at] = brush;
      for (const Direction direction : straight_directions) {
        due.push_back(at + direction);
      }
    }
  }
  return sheet;
}

Sheet scatter(Sheet sheet, Area area, Brush brush, int percent, std::uint64_t seed) {
  Random random(seed);
  for (const Point at : sheet.points()) {
    const bool lucky = random.percent(percent);
    if (lucky && holds(area, at) && (facts_of(sheet[at]).traits & classic::trait::soft) != 0) {
      sheet[at] = brush;
    }
  }
  return sheet;
}

Sheet copy_of(const Sheet& sheet, Area area) {
  const Area within{
      {std::max(area.low.x, 0), std::max(area.low.y, 0)},
      {std::min(area.high.x, sheet.width() - 1), std::min(area.high.y, sheet.height() - 1)}};
  const Size size = within.size();
  return std::min(size.width, size.height) < 1 ? Sheet{}
                                               : paste(Sheet(size), sheet, Point{} - within.low);
}

Sheet paste(Sheet sheet, const Sheet& piece, Point at) {
  for (const Point place : piece.points()) {
    put(sheet, at + place, piece[place]);
  }
  return sheet;
}

Sheet mirrored(const Sheet& piece) {
  return reflected(piece, Swap::left_for_right);
}

Sheet flipped(const Sheet& piece) {
  return reflected(piece, Swap::top_for_bottom);
}

Sheet resized(const Sheet& sheet, Size size) {
  const Point old_last{sheet.width() - 1, sheet.height() - 1};
  Sheet result(size, Brush::dirt);
  for (const Point at : result.points()) {
    const bool right = at.x == size.width - 1;
    const bool bottom = at.y == size.height - 1;
    if ((right || at.x < old_last.x) && (bottom || at.y < old_last.y)) {
      const Point from{right ? old_last.x : at.x, bottom ? old_last.y : at.y};
      result[at] = sheet.value_or(from, Brush::steel);
    } else if (right || bottom || at.x == 0 || at.y == 0) {
      result[at] = Brush::steel;
    }
  }
  return result;
}

}  // namespace rockfall::editor
