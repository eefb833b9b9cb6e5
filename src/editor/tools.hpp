// The drawing tools, as pure functions on a sheet. Whatever falls outside the sheet is dropped.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "editor/sheet.hpp"

namespace rockfall::editor {

enum class Filling : std::uint8_t { hollow, solid };

constexpr bool holds(Area area, Point at) {
  return at.x >= area.low.x && at.x <= area.high.x && at.y >= area.low.y && at.y <= area.high.y;
}

constexpr Area area_of(Size size) {
  return {{}, {size.width - 1, size.height - 1}};
}

constexpr bool is_ground(Brush brush) {
  return brush == Brush::dirt || brush == Brush::space;
}

[[nodiscard]] std::optional<Point> nearest_ground(const Sheet& sheet, Point to);

// A patch is a sheet that holds `Brush::none` wherever it leaves the cave alone.
[[nodiscard]] Sheet blank_patch(Size size);
// The patch that turns one sheet into another of its size.
[[nodiscard]] Sheet patch_between(const Sheet& before, const Sheet& after);

// These two draw on a sheet or on a patch.
[[nodiscard]] Sheet draw_line(Sheet sheet, Point from, Point to, Brush brush);
[[nodiscard]] Sheet draw_rectangle(Sheet sheet, Area area, Brush brush, Filling filling);
// The patch that covers `from`, and every cell of the same element that is joined to it.
[[nodiscard]] Sheet flood_fill(const Sheet& sheet, Point from, Brush brush);
// The patch that covers about so many in a hundred of the area's dirt and space. A cell's luck
// depends only on the seed and its place, so the pattern stays still while the area is dragged out.
[[nodiscard]] Sheet scatter(const Sheet& sheet, Area area, Brush brush, int percent,
                            std::uint64_t seed);

[[nodiscard]] Sheet copy_of(const Sheet& sheet, Area area);
// `at` is the top left of the piece, which may be a patch.
[[nodiscard]] Sheet paste(Sheet sheet, const Sheet& piece, Point at = {});
// The first swaps left and right, and the second top and bottom. Flies turn round too.
[[nodiscard]] Sheet mirrored(const Sheet& piece);
[[nodiscard]] Sheet flipped(const Sheet& piece);

// A part of a cave, taken from one place and put down in another, which may be the same.
struct Transfer {
  Area from;
  Point to;  // The new top left.
  bool mirrors = false;
  bool flips = false;
};

// What the author did, rather than how it came out in the level in view. So it can be done whole
// to each level of a cave, whatever that level holds. The transfer comes before the patch.
struct Alteration {
  Sheet patch;
  std::optional<Transfer> transfer;
  // Unless this is empty, each level has its own patch. `patch` is then that of the level in view.
  std::vector<Sheet> patch_by_level;
};

[[nodiscard]] Sheet altered(const Sheet& sheet, const Alteration& alteration);

}  // namespace rockfall::editor
