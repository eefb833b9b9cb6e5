// What is wrong with a cave that loads, or with a replay of it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "cave/any_cave.hpp"

namespace rockfall::play {

// Why it cannot be won, as far as a look at its start can tell. These are only warnings.
std::vector<std::string> problems_of(const AnyCave& cave);

// Of the start grid. A replay that records another, other than 0, is of a different cave.
std::uint32_t checksum_of(const classic::Cave& cave);

}  // namespace rockfall::play
