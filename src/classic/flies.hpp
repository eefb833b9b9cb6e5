// The flies. Most keep a wall on their left or on their right, and a dragonfly goes straight.
#pragma once

#include <array>

#include "classic/frame.hpp"

namespace rockfall::classic {

// A fly's place, and its element, which tells its kind and the way that it faces.
struct Flight {
  Spot at = 0;
  Element fly = Element::none;
};

// The two ways that a fly tries in turn, and what it becomes in each case.
struct Steering {
  Direction preferred = Direction::none;
  Direction ahead = Direction::none;
  Element turned = Element::none;   // If it goes the preferred way.
  Element blocked = Element::none;  // If it can go neither way.
};

// Cows steer as flies do.
constexpr bool steers(Element element) {
  const Behaviour behaviour = facts_of(element).behaviour;
  return behaviour == Behaviour::fly || behaviour == Behaviour::graze;
}

// By element, for flies that are not reversed and for those that are.
extern const std::array<std::array<Steering, 2>, element_count> steerings;

// Where a fly is after its next turn, if it does not blow up. `is_open(spot)` says where it may go.
template <typename IsOpen>
Flight steered(const State& state, Flight flight, IsOpen is_open) {
  ROCKFALL_SLOW_ASSERT(steers(flight.fly));
  const Steering steering =
      steerings[static_cast<std::size_t>(flight.fly)][state.flies_reversed ? 1 : 0];
  if (const Spot next = state.board.beside(flight.at, steering.preferred); is_open(next)) {
    return {next, steering.turned};
  }
  if (const Spot next = state.board.beside(flight.at, steering.ahead); is_open(next)) {
    return {next, flight.fly};
  }
  return {flight.at, steering.blocked};
}

void steer(Frame& frame, Spot at);
void fly(Frame& frame, Spot at);

}  // namespace rockfall::classic
