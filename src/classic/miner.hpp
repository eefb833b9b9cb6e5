// The miners: arriving, following the input, collecting and leaving.
#pragma once

#include "classic/frame.hpp"

namespace rockfall::classic {

void wait_to_hatch(Frame& frame, Spot at);
void hatch(Frame& frame, Spot at);
void follow_input(Frame& frame, Spot at);
void open_exit(Frame& frame, Spot at);

void give_up(Frame& frame);
void collect_diamond(Frame& frame, Spot collector, Spot diamond);
// After the sweep.
void judge_miners(Frame& frame);

}  // namespace rockfall::classic
