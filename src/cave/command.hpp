// All that a player can do in one step. Keys, touch, gamepad and replays all produce it.
#pragma once

#include <vector>

#include "cave/geometry.hpp"

namespace rockfall {

struct Command {
  Direction direction = Direction::none;
  bool fire = false;
  bool give_up = false;

  bool operator==(const Command&) const = default;
};

// One command a step, from step 1.
using Moves = std::vector<Command>;

}  // namespace rockfall
