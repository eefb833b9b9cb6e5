#include "solver/closure.hpp"

namespace rockfall::solver {
namespace {

Future future_of(Cell cell) {
  return {.vacant = cell == Cell::space || cell == Cell::miner,
          .visited = cell == Cell::miner,
          .boulder = is_boulder(cell),
          .falling_boulder = cell == Cell::falling_boulder,
          .diamond = is_diamond(cell),
          .firefly = is_firefly(cell)};
}

}  // namespace

Closure::Closure(const Cells& cells) : futures_(cells.size()), is_pending_(cells.size(), 1) {
  for (const Point place : cells.points()) {
    futures_[place] = future_of(cells[place]);
    pending_.push_back(place);
  }
  // In the order of arrival, so that a cell takes in many facts each time that it is looked at.
  std::vector<Point> batch;
  while (!pending_.empty()) {
    batch.clear();
    batch.swap(pending_);
    for (const Point place : batch) {
      is_pending_[place] = 0;
      follow_miner(cells, place);
      follow_gravity(place);
      follow_firefly(cells, place);
    }
  }
}

bool Closure::may_move(Point from, Direction way) const {
  const Point below = from + Direction::down;
  return at(from + way).vacant &&
         (way == Direction::down || (at(below).round() && at(below + way).vacant));
}

void Closure::allow(Point place, bool Future::* fact) {
  if (futures_[place].*fact) {
    return;
  }
  futures_[place].*fact = true;
  // No rule looks further than a push does.
  for (int y = place.y - 1; y <= place.y + 1; ++y) {
    for (int x = place.x - 2; x <= place.x + 2; ++x) {
      if (is_pending_.value_or({x, y}, 1) == 0) {
        is_pending_[{x, y}] = 1;
        pending_.push_back({x, y});
      }
    }
  }
}

void Closure::follow_miner(const Cells& cells, Point from) {
  if (!at(from).visited) {
    return;
  }
  for (const Direction way : straight_directions) {
    const Point to = from + way;
    const bool pushes = is_sideways(way) && at(to).boulder && at(to + way).vacant;
    if (pushes) {
      allow(to + way, &Future::boulder);
    }
    if (pushes || at(to).vacant || at(to).diamond || is_diggable(cell_at(cells, to))) {
      allow(to, &Future::visited);
      allow(to, &Future::vacant);
    }
  }
}

void Closure::follow_gravity(Point from) {
  const Future here = at(from);
  for (const Direction way : ways_of_gravity) {
    if (!here.round() || !may_move(from, way)) {
      continue;
    }
    allow(from, &Future::vacant);
    if (here.boulder) {
      allow(from + way, &Future::boulder);
      allow(from + way, &Future::falling_boulder);
    }
    if (here.diamond) {
      allow(from + way, &Future::diamond);
    }
  }
}

void Closure::follow_firefly(const Cells& cells, Point from) {
  if (!at(from).firefly) {
    return;
  }
  for (const Direction way : straight_directions) {
    if (at(from + way).vacant) {
      allow(from, &Future::vacant);
      allow(from + way, &Future::firefly);
    }
  }
  if (!at(from + Direction::up).falling_boulder) {
    return;
  }
  for (const Point square : Points({3, 3})) {
    if (const Point place = from + square - Point{1, 1}; !is_fixed(cell_at(cells, place))) {
      allow(place, &Future::blasted);
      allow(place, &Future::diamond);
    }
  }
}

}  // namespace rockfall::solver
