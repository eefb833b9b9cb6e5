// The arguments for a lost cave that need no search.
#pragma once

#include "classic_solver/vocabulary.hpp"

namespace rockfall::classic_solver {

// Anything but `none` is certain: no input at all can win.
Loss quick_loss_of(const State& state);

}  // namespace rockfall::classic_solver
