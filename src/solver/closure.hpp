// All that may ever happen in a cave, if timing were no obstacle and nothing killed. Every fact is
// an over-estimate, so whatever is missing here is impossible.
#pragma once

#include <cstdint>
#include <vector>

#include "cave/cell.hpp"

namespace rockfall::solver {

// What one cell may come to hold.
struct Future {
  bool vacant = false;  // Space, or the miner.
  bool visited = false;
  bool boulder = false;
  bool falling_boulder = false;
  bool diamond = false;
  bool firefly = false;
  bool blasted = false;

  [[nodiscard]] bool round() const { return boulder || diamond; }
};

inline constexpr std::array ways_of_gravity{Direction::down, Direction::left, Direction::right};

class Closure {
 public:
  explicit Closure(const Cells& cells);

  [[nodiscard]] Future at(Point place) const { return futures_.value_or(place, {}); }
  // Whether a boulder or diamond at `from` may ever fall or roll that way.
  [[nodiscard]] bool may_move(Point from, Direction way) const;

 private:
  void allow(Point place, bool Future::* fact);
  void follow_miner(const Cells& cells, Point from);
  void follow_gravity(Point from);
  void follow_firefly(const Cells& cells, Point from);

  Grid<Future> futures_;
  std::vector<Point> pending_;
  Grid<std::uint8_t> is_pending_;
};

}  // namespace rockfall::solver
