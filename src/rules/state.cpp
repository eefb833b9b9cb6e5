#include "rules/state.hpp"

namespace rockfall::rules {

State start(const Cave& cave) {
  return {.rules = cave.rules,
          .quota = cave.quota,
          .deadline = cave.seconds * steps_per_second,
          .tick = milliseconds(cave.tick_ms),
          .cells = cave.cells,
          .miner = find_cell(cave.cells, Cell::miner).value_or(Point{})};
}

void collect_diamond(State& state, Point from, Events& events) {
  ++state.diamonds;
  events.push_back({EventKind::collected, Thing::diamond, state.miner, from});
  if (state.diamonds == state.quota) {
    events.push_back({EventKind::exit_opened, Thing::exit, state.miner, state.miner});
  }
}

void kill_miner(State& state, Killer killer, Events& events) {
  if (state.outcome == Outcome::playing) {
    state.outcome = Outcome::dead;
    state.killer = killer;
    events.push_back({EventKind::died, killer.thing, state.miner, killer.at});
  }
}

}  // namespace rockfall::rules
