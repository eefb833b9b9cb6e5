// A win as a list of what the miner did and where, which can be followed from other positions.
#pragma once

#include <cstdint>
#include <vector>

#include "cave/command.hpp"
#include "classic_solver/vocabulary.hpp"

namespace rockfall::classic_solver {

// What a frame's input did, from the least likely to matter to the most.
enum class Deed : std::uint8_t {
  retry,    // A push that failed by luck, just before it succeeded.
  nothing,  // Waiting, or walking into a wall.
  walk,
  dig,
  loosen,  // Pushing, snapping, or digging beside or under a rock.
  take,    // Collecting a diamond, using something or leaving.
};

// One frame of a route.
struct Stride {
  Command command;
  Deed deed = Deed::nothing;
  Element met = Element::none;  // What the cell held towards which the miner turned.
  Spot from = nowhere;
};

using Route = std::vector<Stride>;

}  // namespace rockfall::classic_solver
