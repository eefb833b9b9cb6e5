// The whole state of a game under the Rockfall or Dash rules, and the changes to it that several
// rules make.
#pragma once

#include "cave/cave.hpp"
#include "cave/event.hpp"
#include "cave/time.hpp"
#include "cave/view.hpp"

namespace rockfall::rules {

struct State {
  Rules rules = Rules::dash;
  int quota = 0;
  Steps deadline = 0;  // The step on which time runs out.
  Duration tick;

  Cells cells;
  Point miner;
  Steps steps = 0;
  Duration budget;  // The time since the last tick. A tick runs once this reaches `tick`.
  int diamonds = 0;
  Outcome outcome = Outcome::playing;
  Killer killer;

  bool operator==(const State&) const = default;
  [[nodiscard]] bool exit_open() const { return diamonds >= quota; }
};

// The game at step 0. The cave must have a miner.
State start(const Cave& cave);

constexpr Thing thing_of(Cell cell) {
  return facts_of(cell).thing;
}

// Counts the diamond that was at `from`.
void collect_diamond(State& state, Point from, Events& events);
// Only the first killer of a step is recorded.
void kill_miner(State& state, Killer killer, Events& events);

}  // namespace rockfall::rules
