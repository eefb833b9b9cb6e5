// One move of a hint, placed in the cave.
#pragma once

#include "cave/geometry.hpp"

namespace rockfall::play {

struct HintedMove {
  Point from;  // Where the miner will be when it is made.
  Direction direction = Direction::none;
  bool after_wait = false;  // The plan stands still at `from` first, for rocks or fireflies.

  bool operator==(const HintedMove&) const = default;
};

}  // namespace rockfall::play
