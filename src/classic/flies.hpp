// Fireflies, which keep a wall on their left, and butterflies, which keep one on their right.
#pragma once

#include "classic/frame.hpp"

namespace rockfall::classic {

// A fly's place, and its element, which tells its kind and the way that it faces.
struct Flight {
  Spot at = 0;
  Element fly = Element::none;
};

// Where a fly is after its next turn, if it does not blow up. `is_open(spot)` says where it may go.
template <typename IsOpen>
Flight steered(const State& state, Flight flight, IsOpen is_open) {
  ROCKFALL_SLOW_ASSERT(facts_of(flight.fly).behaviour == Behaviour::fly);
  const Tile look = facts_of(flight.fly).look;
  const bool reversed = state.flies_reversed;
  const bool prefers_left = (look.thing == Thing::firefly) != reversed;
  const Direction preferred = prefers_left ? turned_left(look.facing) : turned_right(look.facing);
  const auto facing = [&](Direction way) {
    return flight.fly + (static_cast<int>(way) - static_cast<int>(look.facing));
  };
  for (const Direction way : {preferred, look.facing}) {
    const Spot next = state.board.beside(flight.at, reversed ? opposite(way) : way);
    if (is_open(next)) {
      return {next, facing(way)};
    }
  }
  return {flight.at, facing(opposite(preferred))};
}

void fly(Frame& frame, Spot at);

}  // namespace rockfall::classic
