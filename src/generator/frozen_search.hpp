// The search that decides what cave N is: a candidate is dealt only if this search proves it.
//
// A better search would prove a candidate that this one gives up on, and the player would be dealt
// another cave under the same number. So the generator does not use `solver::Solver`, which is free
// to improve. It runs one pass of the same machinery, with numbers of its own that never change.
// If a change to that machinery alters a cave, the tests of the fingerprints in tests/data fail.
#pragma once

#include "cave/cave.hpp"
#include "solver/pass.hpp"

namespace rockfall::generator {

// A search for a proof of the candidate, ready to run. Its verdict is `proven` or `unknown`.
// `patience` comes from the mode's recipe.
solver::Pass frozen_search(const Cave& candidate, solver::Nodes patience);

}  // namespace rockfall::generator
