#include "play/walk.hpp"

#include <algorithm>

namespace rockfall::play {
namespace {

// Longer than a puzzle's tick, so that a rock that one move frees has moved before the next.
constexpr Steps steps_between_moves = 7;

Thing thing_at(const View& view, Point cell) {
  return view.tiles.contains(cell) ? view.tiles[cell].thing : Thing::steel;
}

bool is_rock(Thing thing) {
  return thing == Thing::boulder || thing == Thing::diamond;
}

bool may_end_a_walk(const View& view, Point cell) {
  const Thing thing = thing_at(view, cell);
  return thing == Thing::dirt || thing == Thing::diamond ||
         (thing == Thing::exit && view.status.exit_open);
}

bool is_near_firefly(const View& view, Point cell) {
  return thing_at(view, cell) == Thing::firefly ||
         std::ranges::any_of(straight_directions, [&](Direction way) {
           return thing_at(view, cell + way) == Thing::firefly;
         });
}

}  // namespace

Walk::Walk(const View& view, Point target) {
  const Point miner = view.status.miner;
  Grid<Direction> entered_by(view.tiles.size(), Direction::none);
  std::vector<Point> reached{miner};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    const Point from = reached[next];
    for (const Direction way : straight_directions) {
      const Point to = from + way;
      const bool can_enter =
          thing_at(view, to) == Thing::space || (to == target && may_end_a_walk(view, to));
      const bool is_fatal = way == Direction::down && is_rock(thing_at(view, from + Direction::up));
      if (can_enter && !is_fatal && entered_by[to] == Direction::none) {
        entered_by[to] = way;
        reached.push_back(to);
      }
    }
  }
  for (Point at = target; entered_by.contains(at) && entered_by[at] != Direction::none;) {
    ways_.push_back(entered_by[at]);
    at = at + opposite(ways_.back());
  }
}

Direction Walk::next(const View& view) {
  if (over() || --until_move_ > 0) {
    return Direction::none;
  }
  const Direction way = ways_.back();
  ways_.pop_back();
  until_move_ = steps_between_moves;
  if (is_near_firefly(view, view.status.miner + way)) {
    ways_.clear();
    return Direction::none;
  }
  return way;
}

void Walk::see(const Events& events) {
  if (std::ranges::any_of(events, [](const Event& event) {
        return event.kind == EventKind::moved && is_rock(event.thing);
      })) {
    ways_.clear();
  }
}

}  // namespace rockfall::play
