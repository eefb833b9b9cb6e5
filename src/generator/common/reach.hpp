// Where the miner can walk if nothing ever falls or is pushed.
#pragma once

#include <vector>

#include "cave/cell.hpp"

namespace rockfall::generator {

struct Reach {
  std::vector<Point> points;  // The nearest first.
  int diamonds = 0;
  bool exit = false;
};

// Searches from the miner, through fireflies, and into the exit but not through it.
Reach reach_of(const Cells& cells);

// The moves of a walk to the nearest diamond, `quota` times over, and then to the exit. All of them
// must be within reach.
int route_length(Cells cells, int quota);

}  // namespace rockfall::generator
