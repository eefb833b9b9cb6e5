#include "rules/gravity.hpp"

#include <optional>

#include "base/assert.hpp"

namespace rockfall::rules {
namespace {

bool can_roll(const Cells& cells, Point at, Direction side) {
  return is_round(cell_at(cells, at + Direction::down)) &&
         cell_at(cells, at + side) == Cell::space &&
         cell_at(cells, at + side + Direction::down) == Cell::space;
}

// The way that a boulder or diamond at `at` is free to go, if any.
Direction free_way(const Cells& cells, Point at) {
  if (cell_at(cells, at + Direction::down) == Cell::space) {
    return Direction::down;
  }
  if (can_roll(cells, at, Direction::left)) {
    return Direction::left;
  }
  if (can_roll(cells, at, Direction::right)) {
    return Direction::right;
  }
  return Direction::none;
}

// A falling boulder or diamond at `at` meets whatever stops it.
void land(State& state, Point at, std::vector<Point>& hits, Events& events) {
  const Cell round = state.cells[at];
  const Point below = at + Direction::down;
  const Cell struck = cell_at(state.cells, below);
  if (struck == Cell::miner && is_diamond(round) && state.rules == Rules::dash) {
    state.cells[at] = Cell::space;
    collect_diamond(state, at, events);
    return;
  }
  state.cells[at] = as_resting(round);
  events.push_back({EventKind::landed, thing_of(round), at, at});
  if (struck == Cell::miner) {
    kill_miner(state, {thing_of(round), at}, events);
  } else if (is_firefly(struck) && is_boulder(round)) {
    hits.push_back(below);
  }
}

}  // namespace

Point move_rock(State& state, Point at, std::vector<Point>& hits, Events& events) {
  ROCKFALL_SLOW_ASSERT(is_round(state.cells[at]));
  const Cell round = state.cells[at];
  const Direction way = free_way(state.cells, at);
  if (way != Direction::none) {
    state.cells[at] = Cell::space;
    state.cells[at + way] = as_falling(round);
    events.push_back({EventKind::moved, thing_of(round), at + way, at});
  } else if (is_falling(round)) {
    land(state, at, hits, events);
  }
  return at + way;
}

std::vector<Point> run_gravity(State& state, Events& events) {
  std::vector<Point> hits;
  for (int y = state.cells.height() - 1; y >= 0; --y) {
    // A rock must not move twice in a tick. The only move that puts one ahead of the scan is a roll
    // to the right, into the very next cell, so it is enough to remember where the last rock went.
    std::optional<Point> rolled_into;
    for (int x = 0; x < state.cells.width(); ++x) {
      const Point at{x, y};
      if (is_round(state.cells[at]) && at != rolled_into) {
        rolled_into = move_rock(state, at, hits, events);
      }
    }
  }
  return hits;
}

bool rocks_at_rest(const Cells& cells) {
  for (const Point at : cells.points()) {
    if (is_falling(cells[at]) || (is_round(cells[at]) && free_way(cells, at) != Direction::none)) {
      return false;
    }
  }
  return true;
}

}  // namespace rockfall::rules
