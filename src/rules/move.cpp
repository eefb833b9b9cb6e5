#include "rules/move.hpp"

#include "base/assert.hpp"

namespace rockfall::rules {
namespace {

void walk(State& state, Point to, Events& events) {
  events.push_back({EventKind::walked, thing_of(state.cells[to]), to, state.miner});
  state.cells[state.miner] = Cell::space;
  state.cells[to] = Cell::miner;
  state.miner = to;
}

bool can_push(const Cells& cells, Point at, Direction way) {
  return cell_at(cells, at) == Cell::boulder && is_sideways(way) &&
         cell_at(cells, at + way) == Cell::space;
}

void push(State& state, Point at, Direction way, Events& events) {
  state.cells[at + way] = Cell::boulder;
  events.push_back({EventKind::pushed, Thing::boulder, at + way, at});
  walk(state, at, events);
}

}  // namespace

void move_miner(State& state, Direction way, Events& events) {
  ROCKFALL_ASSERT(is_straight(way));
  const Point to = state.miner + way;
  const Cell target = cell_at(state.cells, to);
  if (target == Cell::space || is_diggable(target)) {
    walk(state, to, events);
  } else if (is_diamond(target)) {
    walk(state, to, events);
    collect_diamond(state, to, events);
  } else if (can_push(state.cells, to, way)) {
    push(state, to, way, events);
  } else if (is_firefly(target)) {
    kill_miner(state, {Thing::firefly, to}, events);
  } else if (target == Cell::exit && state.exit_open()) {
    walk(state, to, events);
    state.outcome = Outcome::won;
    events.push_back({EventKind::won, Thing::exit, to, to});
  } else {
    events.push_back({EventKind::blocked, thing_of(target), to, state.miner});
  }
}

}  // namespace rockfall::rules
