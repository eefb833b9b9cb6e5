// The miner's move: walking, digging, collecting, pushing and leaving.
#pragma once

#include "rules/state.hpp"

namespace rockfall::rules {

void move_miner(State& state, Direction way, Events& events);

}  // namespace rockfall::rules
