// What is wrong with a cave that loads.
#pragma once

#include <string>
#include <vector>

#include "cave/any/any_cave.hpp"

namespace rockfall::play {

// Why it cannot be won, as far as a look at its start can tell. These are only warnings.
std::vector<std::string> problems_of(const AnyCave& cave);

}  // namespace rockfall::play
