#include "classic_solver/danger.hpp"

#include <algorithm>

#include "classic/flies.hpp"

namespace rockfall::classic_solver {
namespace {

bool is_loose(Element element) {
  const Behaviour behaviour = facts_of(element).behaviour;
  return (behaviour == Behaviour::rest || behaviour == Behaviour::fall) &&
         !has_trait(element, classic::trait::flying | classic::trait::earth);
}

// Rocks above the miner take their turns before it does, so one that comes to be falling just
// above it hits before it can move again. The same is assumed whichever way gravity pulls.
Danger danger_from_rocks(const Board& board, Spot miner, Spot to) {
  const classic::Fall& fall = board.gravity();
  const Spot above = board.beside(to, fall.over);
  if (above == miner) {
    return is_loose(board.element(board.beside(miner, fall.over))) ? Danger::must_move_on
                                                                   : Danger::none;
  }
  if (!board.is_empty(above)) {
    const bool falls_in = board.is_empty(to) && is_loose(board.element(above));
    return falls_in ? Danger::deadly : Danger::none;
  }
  if (is_loose(board.element(board.beside(above, fall.over)))) {
    return Danger::deadly;
  }
  const auto rolls_in_from = [&](Direction side) {
    return is_loose(board.element(board.beside(above, side))) &&
           board.has(board.beside(to, side), classic::trait::rounded);
  };
  return board.is_empty(to) && (rolls_in_from(fall.sides[0]) || rolls_in_from(fall.sides[1]))
             ? Danger::deadly
             : Danger::none;
}

// A fly to the left of the miner or above it takes its turn first, so there is no escape from one.
Danger danger_from_fly(const State& state, Spot miner, Spot to, Spot fly, bool adjacent) {
  const Board& board = state.board;
  if (adjacent && (fly > miner || to == miner)) {
    return Danger::deadly;
  }
  const Spot next = classic::steered(state, {fly, board.element(fly)}, [&](Spot at) {
                      return board.is_empty(at);
                    }).at;
  if (next == to || next == board.beside(to, Direction::left) ||
      next == board.beside(to, Direction::up)) {
    return Danger::deadly;
  }
  return next == board.beside(to, Direction::right) || next == board.beside(to, Direction::down)
             ? Danger::must_move_on
             : Danger::none;
}

}  // namespace

Danger danger_of(const State& state, const Roles& roles, Spot miner, Spot to) {
  const Board& board = state.board;
  Danger danger = danger_from_rocks(board, miner, to);
  const auto consider = [&](Spot at, bool adjacent) {
    if (roles.is(board.element(at), roles::flies)) {
      danger = std::max(danger, danger_from_fly(state, miner, to, at, adjacent));
    }
  };
  for (const Direction way : straight_directions) {
    const Spot next = board.beside(to, way);
    consider(next, true);
    if (board.is_empty(next) || next == miner) {
      for (const Direction onward : {turned_left(way), way, turned_right(way)}) {
        consider(board.beside(next, onward), false);
      }
    }
  }
  return danger;
}

void foresee_track(const State& state, const Roles& roles, Spot fly, std::span<Spot> track) {
  const auto is_open = [&](Spot at) {
    return roles.is(state.board.element(at), set_of(Role::space) | roles::flies);
  };
  classic::Flight flight{fly, state.board.element(fly)};
  for (Spot& place : track) {
    flight = classic::steered(state, flight, is_open);
    place = flight.at;
  }
}

}  // namespace rockfall::classic_solver
