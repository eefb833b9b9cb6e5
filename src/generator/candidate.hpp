// One attempt at a cave: lay it out, let it settle, check it, and set its quota and clock.
#pragma once

#include <optional>

#include "cave/cave.hpp"
#include "cave/mode.hpp"
#include "generator/recipe.hpp"

namespace rockfall::generator {

// Returns nothing if this attempt fails a check. Attempts count from 0 and do not depend on each
// other, so a caller may spread them over many frames.
std::optional<Cave> candidate(const Recipe& recipe, CaveId id, int attempt);

}  // namespace rockfall::generator
