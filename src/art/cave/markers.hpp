// What points things out: the miner at the start, the killer, the winner and the open exit.
#pragma once

#include "art/cave/stage.hpp"

namespace rockfall::art {

// Each takes the seconds for which it has been showing.
void mark_miner(Stage& stage, Vec miner, float seconds, bool reduced_motion);
void mark_killer(Stage& stage, Vec killer, float seconds, bool reduced_motion);
void mark_winner(Stage& stage, Vec miner, float seconds, bool reduced_motion);
// A flash as it opens, and an arrow while it is off screen.
void mark_open_exit(Stage& stage, Vec exit, Vec miner, float seconds, bool reduced_motion);

}  // namespace rockfall::art
