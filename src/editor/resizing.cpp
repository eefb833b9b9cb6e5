#include "editor/resizing.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "editor/tools.hpp"
#include "format/text.hpp"

namespace rockfall::editor {
namespace {

bool is_on_border(Point at, Size size) {
  return !holds({{1, 1}, {size.width - 2, size.height - 2}}, at);
}

Sheet with_borders_moved(const Sheet& sheet, Size size) {
  const Point old_last = area_of(sheet.size()).high;
  Sheet result(size, Brush::dirt);
  for (const Point at : result.points()) {
    const bool right = at.x == size.width - 1;
    const bool bottom = at.y == size.height - 1;
    if ((right || at.x < old_last.x) && (bottom || at.y < old_last.y)) {
      const Point from{right ? old_last.x : at.x, bottom ? old_last.y : at.y};
      result[at] = sheet.value_or(from, Brush::steel);
    } else if (is_on_border(at, size)) {
      result[at] = Brush::steel;
    }
  }
  return result;
}

// The places of the things that the new size has no room for.
std::vector<Point> cut_off(const Sheet& sheet, Size size) {
  const Point old_last = area_of(sheet.size()).high;
  std::vector<Point> places;
  for (const Point at : sheet.points()) {
    const bool stays = (at.x < size.width - 1 || at.x == old_last.x) &&
                       (at.y < size.height - 1 || at.y == old_last.y);
    const bool is_border = sheet[at] == Brush::steel && is_on_border(at, sheet.size());
    if (!stays && !is_border && !is_ground(sheet[at])) {
      places.push_back(at);
    }
  }
  return places;
}

void add_to_list(std::string& list, const std::string& item) {
  list += list.empty() ? item : " and " + item;
}

}  // namespace

Resized resized(const Sheet& sheet, Size size) {
  Resized result{with_borders_moved(sheet, size)};
  int diamonds = 0;
  int others = 0;
  for (const Point at : cut_off(sheet, size)) {
    const Brush brush = sheet[at];
    const Thing thing = facts_of(brush).look.thing;
    const bool is_exit = thing == Thing::exit || brush == Brush::hidden_exit;
    if ((!is_exit && brush != Brush::entrance) ||
        std::ranges::count(result.sheet.values(), brush) > 0) {
      ++(thing == Thing::diamond ? diamonds : others);
      continue;
    }
    const std::optional<Point> free = nearest_ground(result.sheet, at);
    if (free) {
      result.sheet[*free] = brush;
    }
    add_to_list(free ? result.moved : result.lost, is_exit ? "the exit" : "the miner");
  }
  if (diamonds > 0) {
    add_to_list(result.lost, format::counted(diamonds, "diamond"));
  }
  if (others > 0) {
    add_to_list(result.lost,
                format::counted(others, result.lost.empty() ? "thing" : "other thing"));
  }
  return result;
}

}  // namespace rockfall::editor
