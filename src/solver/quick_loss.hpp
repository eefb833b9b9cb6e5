// A quick test of whether a position is lost, which needs no search.
#pragma once

#include "rules/state.hpp"
#include "solver/answer.hpp"

namespace rockfall::solver {

// `Loss::none` means only that this test cannot tell. Any other answer is certain.
// `out_of_time` assumes that moves are at least `fast_gap` apart, and the others hold at any speed
// of play.
Loss quick_loss_of(const rules::State& state);

}  // namespace rockfall::solver
