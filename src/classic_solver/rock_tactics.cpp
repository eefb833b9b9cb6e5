// The plans that move boulders, diamonds and boxes.
#include "classic_solver/planner.hpp"

namespace rockfall::classic_solver {

bool Planner::undermine() {
  const bool rolls = random_.percent(25);
  const Direction side = any_side();
  const Spot prop = pick([&](Spot at) {
    const Spot above = beside(at, over());
    return is(at, diggable) &&
           (rolls ? is(beside(at, side), roles::rocks) : is(above, roles::rocks));
  });
  if (prop == nowhere) {
    return false;
  }
  const bool snap = random_.percent(40);
  go(prop, snap);
  if (!snap) {
    const Direction away = rolls ? any_way() : side;
    hold({away}, few(20));
  }
  wait(few(10) - 1);
  return true;
}

// Digs out the cells into which something is to be pushed.
void Planner::clear_run(Spot first, Direction way, int length) {
  for (Spot at = first; length-- > 0 && in_reach(at); at = beside(at, way)) {
    if (is(at, diggable)) {
      go(at);
    }
  }
}

bool Planner::push() {
  const Direction side = any_side();
  const Spot stand = pick([&](Spot at) {
    const Spot beyond = beside(beside(at, side), side);
    return is(beside(at, side), set_of(Role::boulder)) &&
           (board_.is_empty(beyond) || (is(beyond, diggable) && in_reach(beyond)));
  });
  if (stand == nowhere) {
    return false;
  }
  const int count = few(12);
  const Spot beyond = beside(beside(stand, side), side);
  clear_run(beyond, side, count);
  go(stand);
  const bool hunts = scene_.count(Role::butterfly) + scene_.count(Role::firefly) > 0;
  if (hunts && board_.is_empty(beside(beyond, under())) && random_.percent(50)) {
    lurk(beyond);
  }
  hold({side, count == 1 && random_.percent(20)}, count);
  return true;
}

bool Planner::move_box() {
  const Spot box = any_of(Role::box);
  const Direction way = any_way();
  if (!in_reach(beside(box, opposite(way))) ||
      !is(beside(box, way), roles::walkable | set_of(Role::miner))) {
    return false;
  }
  const int count = few(8);
  clear_run(beside(box, way), way, count);
  Spot stand = beside(box, opposite(way));
  for (int pushes = 0; pushes < count; ++pushes, stand = beside(stand, way)) {
    go(stand);
    hold({way, true}, 1);
  }
  return true;
}

// Digs a shaft up to a rock, and leaves the miner under the rock. Returns the way to step aside.
Direction Planner::dig_shaft(Spot top, int depth) {
  Spot bottom = top;
  for (; depth > 0 && in_reach(beside(bottom, under())); --depth) {
    bottom = beside(bottom, under());
  }
  go(bottom);
  go(top);
  const Direction side = any_side();
  return is(beside(top, side), roles::walkable) ? side : opposite(side);
}

// Makes room under a magic wall or slime, or sends rocks down into it.
bool Planner::serve_sieve() {
  const Spot sieve = any_of(Role::sieve);
  const bool feeds = random_.percent(50);
  Spot at = sieve;
  if (feeds && random_.percent(50)) {
    int depth = -1;
    for (; in_reach(beside(at, over())) && depth < board_.size().height; ++depth) {
      at = beside(at, over());
    }
    if (depth < 0 || !is(beside(at, over()), roles::rocks)) {
      return false;
    }
    const Direction aside = dig_shaft(at, depth);
    hold({aside}, few(10));
    wait(few(10));
    return true;
  }
  for (int rows = few(5); rows > 0; --rows) {
    at = beside(at, feeds ? over() : under());
  }
  if (!in_reach(at)) {
    return false;
  }
  const Direction side = any_side();
  go(at);
  hold({side}, random_.between(1, 12));
  if (random_.percent(40)) {
    hold({opposite(side)}, random_.between(2, 20));
  }
  return true;
}

// Moves a boulder to where it is better placed for a magic wall: along its row, or down.
bool Planner::fetch_boulder() {
  const auto worth = [&](Spot at) { return appraiser_.mill_worth(at); };
  const bool lowers = random_.percent(40);
  const Direction side = any_side();
  const Direction way = lowers ? under() : side;
  const Spot next =
      pick_near(random_.percent(50) ? walker_.miner() : any_of(Role::sieve), [&](Spot at) {
        const Spot boulder = beside(at, opposite(way));
        return is(boulder, set_of(Role::boulder)) && worth(at) > worth(boulder) &&
               (lowers || in_reach(beside(boulder, opposite(way))));
      });
  if (next == nowhere) {
    return false;
  }
  int length = 1;
  for (Spot at = next; in_reach(beside(at, way)) && worth(beside(at, way)) > worth(at);
       at = beside(at, way)) {
    ++length;
  }
  if (lowers) {
    const Direction aside = dig_shaft(next, length - 1);
    hold({aside}, 1);
    wait(random_.below(length + 2));
  } else {
    length += few(5) - 1;
    clear_run(next, side, length);
    go(beside(beside(next, opposite(side)), opposite(side)));
    hold({side}, length);
  }
  return true;
}

}  // namespace rockfall::classic_solver
