// The sprites that a cave is likely to need, for painting before they are seen.
#pragma once

#include <vector>

#include "art/cave/things.hpp"

namespace rockfall::art {

// Those that are wanted soonest come first. A sprite that is missed here is still painted on
// demand.
std::vector<Look> foreseen_looks(const View& view);

}  // namespace rockfall::art
