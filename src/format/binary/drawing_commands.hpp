// The lines of an imported cave's [objects]. Every binary cave folds what is drawn beyond its right
// edge into the next row, and real files rely on that.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cave/geometry.hpp"
#include "format/bdcff.hpp"
#include "format/binary/element_codes.hpp"

namespace rockfall::format::binary {

// As the files give it. A side of 0 puts the far corner just before the near one.
struct SizedBox {
  Point corner;
  Size size{1, 1};
};

// The step of a line in one of the directions of Boulder Dash 1 and 2.
Point line_step(int direction);

class DrawingCommands {
 public:
  void point(Point at, const CodedElement& element);
  // Cells are numbered in reading order, and a number outside the cave paints nothing.
  void cell(int number, const CodedElement& element);
  // It ends `length - 1` steps from its start.
  void line(Point from, Point step, int length, const CodedElement& element);
  void rectangle(SizedBox box, const CodedElement& outline);
  void filled_rectangle(SizedBox box, const CodedElement& outline, const CodedElement& inside);
  void raster(Point first, Size count, Point step, const CodedElement& element);
  // Paints the element at this offset from each cell that holds the sought one.
  void add_beside(Point offset, const CodedElement& sought, const CodedElement& element);
  void copy(SizedBox box, Point to);
  // Any other command. Once there are more than a whole set may have, no more are kept.
  void add(std::string_view command, std::string_view arguments);

  [[nodiscard]] const std::vector<Line>& lines() const { return objects_.lines; }

 private:
  Section objects_;
};

}  // namespace rockfall::format::binary
