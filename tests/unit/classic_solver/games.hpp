// Classic games drawn as text, for the tests of the solver.
#pragma once

#include "classic/engine.hpp"
#include "classic_solver/solver.hpp"
#include "format/moves.hpp"
#include "support/caves.hpp"

namespace rockfall::classic_solver {

using test::with;

// Its frames last 120 ms, every push works, and the clock starts after the first frame.
inline classic::Cave cave_drawn(const Map& rows, int quota = 1, int seconds = 60) {
  classic::Cave cave = test::classic_cave_of(rows);
  cave.settings.scoring.quota = quota;
  cave.settings.timing.seconds = seconds;
  cave.settings.timing.frame_ms = 120;
  cave.settings.timing.hatching_frames = 1;
  cave.settings.miner.push_chance = classic::certain;
  return cave;
}

inline State game_drawn(const Map& rows, int quota = 1, int seconds = 60) {
  return classic::start(cave_drawn(rows, quota, seconds));
}

inline Moves moves_in(std::string_view text) {
  return *format::read_moves(text);
}

inline State after(State state, const Moves& moves) {
  Events events;
  for (const Command command : moves) {
    classic::advance(state, command, events);
  }
  return state;
}

}  // namespace rockfall::classic_solver
