// The engine of the classic rules. Its step is a frame, whose length depends on the cave.
#pragma once

#include <cstdint>

#include "cave/command.hpp"
#include "cave/event.hpp"
#include "classic/state.hpp"

namespace rockfall::classic {

State start(const Cave& cave);
// The grid of frame 0.
Pieces start_grid(const Cave& cave);

// Plays one frame, unless the game has halted. Returns how long to wait before the next.
Duration advance(State& state, Command command, Events& events);
// The same even after the end, for benchmarks.
void run_frame(State& state, Command command, Events& events);
// The same without events, which is quicker, for searches.
void run_frame(State& state, Command command);
// The same by a plain scan of every cell, which is slow. Tests hold the others to it.
void run_frame_plainly(State& state, Command command, Events& events);
// A death halts nothing: the cave runs on until the miner leaves or the time is up.
bool has_halted(const State& state);
// There is an entrance, or a miner that is hatching, and none that can move.
bool awaits_miner(const State& state);
// The length of the last frame, within what can be shown.
Duration pace_of(const State& state);

// These two, like the events, show only the cave's window, and count from its top left.
Status status_of(const State& state);
View view_of(const State& state);
// The whole grid, as it is and in the elements' symbols.
Elements elements_of(const State& state);
Map map_of(const State& state);
// Of the grid, score, diamonds, clock and miners' status, as other engines compute it.
std::uint64_t hash_of(const State& state);

}  // namespace rockfall::classic
