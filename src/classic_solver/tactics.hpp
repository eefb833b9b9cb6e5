// Makes up short plans of the kinds that people use: collect, push, dig under a rock, lie in wait
// for a fly. A plan is a guess, and most come to nothing.
#pragma once

#include <vector>

#include "classic_solver/appraisal.hpp"
#include "classic_solver/tasks.hpp"

namespace rockfall::classic_solver {

// The appraiser must have looked at the walker's position. `guide` is a known win, and may be
// empty.
void choose_plan(const Walker& walker, const Appraiser& appraiser, const Route& guide,
                 std::vector<Task>& plan);

}  // namespace rockfall::classic_solver
