#include "rules/state.hpp"

#include <optional>

#include "base/assert.hpp"

namespace rockfall::rules {

State start(const Cave& cave) {
  const std::optional<Point> miner = find_cell(cave.cells, Cell::miner);
  ROCKFALL_ASSERT(miner.has_value());
  return {.rules = cave.rules,
          .quota = cave.quota,
          .deadline = cave.seconds * steps_per_second,
          .tick = milliseconds(cave.tick_ms),
          .cells = cave.cells,
          .miner = *miner};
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
