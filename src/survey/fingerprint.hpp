// The line that stands for a cave in the catalogue.
#pragma once

#include <string>

#include "cave/cave.hpp"

namespace rockfall::survey {

inline constexpr int caves_catalogued = 200;
// Fewer, because each takes far longer to deal.
inline constexpr int puzzles_catalogued = 40;

// The cave's name, and a hash of all else about it. A proof is no part of a cave.
std::string fingerprint_of(const Cave& cave);

}  // namespace rockfall::survey
