// What points things out: the miner at the start, the killer, the winner and the open exit.
#pragma once

#include "art/cave/stage.hpp"

namespace rockfall::art {

// Each takes the seconds for which it has been showing. A `calm` one keeps still.
void mark_miner(Stage& stage, Vec miner, float seconds, bool calm);
void mark_killer(Stage& stage, Vec killer, float seconds, bool calm);
void mark_winner(Stage& stage, Vec miner, float seconds, bool calm);
// A flash as it opens, and an arrow while it is off screen.
void mark_open_exit(Stage& stage, Vec exit, Vec miner, float seconds, bool calm);

}  // namespace rockfall::art
