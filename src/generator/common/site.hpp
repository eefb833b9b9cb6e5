// A cave under construction: solid dirt in a steel border, and the random numbers that shape it.
#pragma once

#include <cstdint>

#include "base/random.hpp"
#include "cave/cell.hpp"

namespace rockfall::generator {

class Site {
 public:
  Site(Size size, Random random);

  [[nodiscard]] const Cells& cells() const { return cells_; }
  Random& random() { return random_; }
  // The last column and row inside the border. The first are 1.
  [[nodiscard]] int right() const { return cells_.width() - 2; }
  [[nodiscard]] int bottom() const { return cells_.height() - 2; }
  Point random_point();

  // A reserved cell is final. The border and all beyond it are reserved from the start.
  [[nodiscard]] bool is_reserved(Point at) const;
  [[nodiscard]] bool is_free_dirt(Point at) const;
  void reserve(Point at);
  // Reserves the eight cells around it too.
  void reserve_around(Point centre);

  // Both leave reserved cells as they are.
  void put(Point at, Cell cell);
  void fill(Point corner, Size size, Cell cell);

 private:
  enum class Use : std::uint8_t { free, reserved };

  Cells cells_;
  Grid<Use> uses_;
  Random random_;
};

}  // namespace rockfall::generator
