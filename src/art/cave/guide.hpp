// What a hint shows in the cave.
#pragma once

#include <vector>

#include "cave/geometry.hpp"

namespace rockfall::art {

struct Guide {
  std::vector<Direction> moves;  // From the miner's cell. With none, nothing is shown.
  bool wait = false;             // It is too soon for the first of them.
};

}  // namespace rockfall::art
