// How long a frame lasts, and the timers that it runs down.
#pragma once

#include "classic/frame.hpp"

namespace rockfall::classic {

// `load` is what the frame's turns and blasts cost.
Milliseconds frame_length(const State& state, std::int64_t load);
// The last step of a frame.
void pass_time(Frame& frame);

}  // namespace rockfall::classic
