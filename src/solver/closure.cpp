#include "solver/closure.hpp"

#include <algorithm>

#include "base/assert.hpp"

namespace rockfall::solver {
namespace {

Possibilities possibilities_of(Cell cell) {
  return {.vacant = cell == Cell::space || cell == Cell::miner,
          .visited = cell == Cell::miner,
          .boulder = is_boulder(cell),
          .falling_boulder = cell == Cell::falling_boulder,
          .diamond = is_diamond(cell),
          .firefly = is_firefly(cell)};
}

}  // namespace

Closure::Closure(const Cells& cells) : possibilities_(cells.size()), is_pending_(cells.size(), 1) {
  ROCKFALL_SLOW_ASSERT(std::ranges::all_of(cells.values(), is_modelled));
  for (const Point place : cells.points()) {
    possibilities_[place] = possibilities_of(cells[place]);
    pending_.push_back(place);
  }
  // Cells are taken in the order in which they became pending. Each then has several new facts to
  // act on when its turn comes, and needs fewer turns than it would with a stack.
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

// Adds a fact to a cell, unless the cell has it already.
void Closure::allow(Point place, bool Possibilities::* fact) {
  if (possibilities_[place].*fact) {
    return;
  }
  possibilities_[place].*fact = true;
  // The new fact may matter to any cell whose rules read this one. Rules read one row up and down,
  // and two columns to the side for a push.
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
      allow(to + way, &Possibilities::boulder);
    }
    if (pushes || at(to).vacant || at(to).diamond || is_diggable(cell_at(cells, to))) {
      allow(to, &Possibilities::visited);
      allow(to, &Possibilities::vacant);
    }
  }
}

void Closure::follow_gravity(Point from) {
  const Possibilities here = at(from);
  for (const Direction way : ways_of_gravity) {
    if (!here.round() || !may_move(from, way)) {
      continue;
    }
    allow(from, &Possibilities::vacant);
    if (here.boulder) {
      allow(from + way, &Possibilities::boulder);
      allow(from + way, &Possibilities::falling_boulder);
    }
    if (here.diamond) {
      allow(from + way, &Possibilities::diamond);
    }
  }
}

void Closure::follow_firefly(const Cells& cells, Point from) {
  if (!at(from).firefly) {
    return;
  }
  for (const Direction way : straight_directions) {
    if (at(from + way).vacant) {
      allow(from, &Possibilities::vacant);
      allow(from + way, &Possibilities::firefly);
    }
  }
  if (!at(from + Direction::up).falling_boulder) {
    return;
  }
  for (const Point square : Points({3, 3})) {
    if (const Point place = from + square - Point{1, 1}; !is_fixed(cell_at(cells, place))) {
      allow(place, &Possibilities::blasted);
      allow(place, &Possibilities::diamond);
    }
  }
}

}  // namespace rockfall::solver
