// The miners: arriving, following the input, collecting and leaving.
#pragma once

#include "classic/frame.hpp"

namespace rockfall::classic {

void wait_to_hatch(Frame& frame, Spot at);
void hatch(Frame& frame, Spot at);
void follow_input(Frame& frame, Spot at);
void open_exit(Frame& frame, Spot at);

void give_up(Frame& frame);
// The miner is lost if it goes into lava.
void move_miner(Frame& frame, Spot from, Spot to, Element miner);
void collect_diamonds(Frame& frame, int count, Spot collector, Spot source);
// After the sweep.
void judge_miners(Frame& frame);

}  // namespace rockfall::classic
