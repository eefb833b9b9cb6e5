// How much search one frame may do.
#pragma once

#include "play/search.hpp"

namespace rockfall::app {

// While the miner is in danger, to watch for a lost cave. It is for a frame at 60 Hz.
inline constexpr play::Effort watching_slice = 60;
// While the player is waiting for nothing.
inline constexpr play::Effort spare_slice = 150;
// While time stands still for an answer.
inline constexpr play::Effort thinking_slice = 1'200;

}  // namespace rockfall::app
