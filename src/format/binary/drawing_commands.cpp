#include "format/binary/drawing_commands.hpp"

#include <algorithm>
#include <array>

#include "cave/limits.hpp"
#include "format/binary/values.hpp"

namespace rockfall::format::binary {
namespace {

std::string corners_of(SizedBox box) {
  const auto [x, y] = box.corner;
  return numbers({x, y, x + box.size.width - 1, y + box.size.height - 1});
}

// A raster can reach far past the limit on coordinates, but paints nothing out there.
int count_within_reach(int count, int step) {
  return step == 0 ? count : std::min(count, (2 * cave_cells / step) + 1);
}

}  // namespace

Point line_step(int direction) {
  // Clockwise from up, and then up in double steps.
  constexpr auto steps = std::to_array<Point>(
      {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -2}});
  return steps[direction < std::ssize(steps) ? direction : 0];
}

void DrawingCommands::point(Point at, const CodedElement& element) {
  add("Point", numbers({at.x, at.y}) + " " + element.spelling());
}

void DrawingCommands::cell(int number, const CodedElement& element) {
  if (number >= 0 && number < cave_cells) {
    point({number % cave_width, number / cave_width}, element);
  }
}

void DrawingCommands::line(Point from, Point step, int length, const CodedElement& element) {
  const Point to{from.x + ((length - 1) * step.x), from.y + ((length - 1) * step.y)};
  add("Line", numbers({from.x, from.y, to.x, to.y}) + " " + element.spelling());
}

void DrawingCommands::rectangle(SizedBox box, const CodedElement& outline) {
  add("Rectangle", corners_of(box) + " " + outline.spelling());
}

void DrawingCommands::filled_rectangle(SizedBox box, const CodedElement& outline,
                                       const CodedElement& inside) {
  add("FillRect", corners_of(box) + " " + outline.spelling() + " " + inside.spelling());
}

void DrawingCommands::raster(Point first, Size count, Point step, const CodedElement& element) {
  const int columns = count_within_reach(count.width, step.x);
  const int rows = count_within_reach(count.height, step.y);
  add("Raster",
      numbers({first.x, first.y, columns, rows, step.x, step.y}) + " " + element.spelling());
}

void DrawingCommands::add_beside(Point offset, const CodedElement& sought,
                                 const CodedElement& element) {
  add("Add", numbers({offset.x, offset.y}) + " " + sought.spelling() + " " + element.spelling());
}

void DrawingCommands::copy(SizedBox box, Point to) {
  add("CopyPaste", corners_of(box) + " " + numbers({to.x, to.y}) + " nomirror noflip");
}

void DrawingCommands::add(std::string_view command, std::string_view arguments) {
  if (std::ssize(objects_.lines) <= limits::binary_drawing_commands) {
    objects_.add(command, arguments);
  }
}

}  // namespace rockfall::format::binary
