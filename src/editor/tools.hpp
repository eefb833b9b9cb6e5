// The drawing tools, as pure functions on a sheet. Whatever falls outside the sheet is dropped.
#pragma once

#include <cstdint>

#include "editor/sheet.hpp"

namespace rockfall::editor {

enum class Filling : std::uint8_t { hollow, solid };

constexpr bool holds(Area area, Point at) {
  return at.x >= area.low.x && at.x <= area.high.x && at.y >= area.low.y && at.y <= area.high.y;
}

[[nodiscard]] Sheet draw_line(Sheet sheet, Point from, Point to, Brush brush);
[[nodiscard]] Sheet draw_rectangle(Sheet sheet, Area area, Brush brush, Filling filling);
// Covers `from`, and every cell of the same element that is joined to it.
[[nodiscard]] Sheet flood_fill(Sheet sheet, Point from, Brush brush);
// Covers about so many in a hundred of the area's dirt and space. A cell's luck depends only on
// the seed and its place, so the pattern stays still while the area is dragged out.
[[nodiscard]] Sheet scatter(Sheet sheet, Area area, Brush brush, int percent, std::uint64_t seed);

[[nodiscard]] Sheet copy_of(const Sheet& sheet, Area area);
// `at` is the piece's top left.
[[nodiscard]] Sheet paste(Sheet sheet, const Sheet& piece, Point at);
// The first swaps left and right, and the second top and bottom. Flies turn round too.
[[nodiscard]] Sheet mirrored(const Sheet& piece);
[[nodiscard]] Sheet flipped(const Sheet& piece);
// The right and bottom borders move with the edges, and new room is dirt.
[[nodiscard]] Sheet resized(const Sheet& sheet, Size size);

}  // namespace rockfall::editor
