// A quick argument that a position is lost, which needs no search.
#pragma once

#include "rules/state.hpp"
#include "solver/answer.hpp"

namespace rockfall::solver {

// Anything but `none` is certain, and but for `out_of_time` it holds at any speed of play.
Loss quick_loss_of(const rules::State& state);

}  // namespace rockfall::solver
