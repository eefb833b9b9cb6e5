#include "rules/fireflies.hpp"

#include <vector>

namespace rockfall::rules {
namespace {

bool survives_blast(Cell cell) {
  return is_fixed(cell) || cell == Cell::miner;
}

bool is_open(Cell cell) {
  return cell == Cell::space || cell == Cell::miner;
}

void fly(State& state, Point from, Direction way, Events& events) {
  const Point to = from + way;
  if (state.cells[to] == Cell::miner) {
    // It stays beside the miner, so that the last map shows both.
    state.cells[from] = firefly_facing(way);
    kill_miner(state, {Thing::firefly, from}, events);
    return;
  }
  state.cells[from] = Cell::space;
  state.cells[to] = firefly_facing(way);
  events.push_back({EventKind::moved, Thing::firefly, to, from});
}

void steer(State& state, Point at, Events& events) {
  const Direction ahead = facing_of(state.cells[at]);
  const Direction left = turned_left(ahead);
  if (is_open(cell_at(state.cells, at + left))) {
    fly(state, at, left, events);
  } else if (is_open(cell_at(state.cells, at + ahead))) {
    fly(state, at, ahead, events);
  } else {
    state.cells[at] = firefly_facing(turned_right(ahead));
  }
}

}  // namespace

void blast(State& state, Point centre, Events& events) {
  for (int dy = -1; dy <= 1; ++dy) {
    for (int dx = -1; dx <= 1; ++dx) {
      const Point at = centre + Point{dx, dy};
      if (!survives_blast(cell_at(state.cells, at))) {
        state.cells[at] = Cell::diamond;
      }
    }
  }
  events.push_back({EventKind::blast, Thing::firefly, centre, centre});
}

void run_fireflies(State& state, Events& events) {
  // The fireflies are listed before any of them moves, so that one that flies ahead of the scan
  // does not move twice.
  std::vector<Point> fireflies;
  for (int y = state.cells.height() - 1; y >= 0; --y) {
    for (int x = 0; x < state.cells.width(); ++x) {
      if (is_firefly(state.cells[{x, y}])) {
        fireflies.push_back({x, y});
      }
    }
  }
  for (const Point at : fireflies) {
    steer(state, at, events);
  }
}

}  // namespace rockfall::rules
