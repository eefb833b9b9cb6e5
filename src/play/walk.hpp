// A walk to a cell that the player has tapped in a puzzle.
#pragma once

#include <vector>

#include "cave/event.hpp"
#include "cave/view.hpp"

namespace rockfall::play {

class Walk {
 public:
  Walk() = default;
  // Takes a shortest way over empty cells. Only the last cell may hold earth, a diamond or the open
  // exit. With no such way, the walk is over from the start.
  Walk(const View& view, Point target);

  [[nodiscard]] bool over() const { return ways_.empty(); }
  // The move for the next step, which is mostly none. It stops short of a firefly.
  Direction next(const View& view);
  // After each step. It stops once a rock has moved.
  void see(const Events& events);

 private:
  std::vector<Direction> ways_;  // The next is last.
  Steps until_move_ = 0;
};

}  // namespace rockfall::play
