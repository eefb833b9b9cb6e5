// What points things out: the miner at the start, the killer, the winner and the open exit.
#pragma once

#include "art/cave/sprite_placer.hpp"

namespace rockfall::art {

// Each takes the seconds for which it has been showing.
void mark_miner(SpritePlacer& placer, Vec miner, float seconds, bool reduced_motion);
void mark_killer(SpritePlacer& placer, Vec killer, float seconds, bool reduced_motion);
void mark_winner(SpritePlacer& placer, Vec miner, float seconds, bool reduced_motion);
// A flash as it opens, and an arrow while it is off screen.
void mark_open_exit(SpritePlacer& placer, Vec exit, Vec miner, float seconds, bool reduced_motion);

}  // namespace rockfall::art
