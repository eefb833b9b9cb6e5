// Awards the marks that the bests of an older save have earned, a little in each frame.
#pragma once

#include "play/cave_supply.hpp"
#include "storage/save_keeper.hpp"

namespace rockfall::app {

// Spends the slice on dealing one such cave, whose proof gives its goal. False if none is left.
bool award_owed_marks(SaveKeeper& saves, play::CaveSupply& supply, solver::Nodes slice);

}  // namespace rockfall::app
