// A new cave's quota is all its diamonds, however many it comes to hold, until the author sets it.
// A comment in the cave says at which levels that still holds.
#pragma once

#include <bitset>

#include "editor/cave_kind.hpp"
#include "editor/tree.hpp"

namespace rockfall::editor {

// Level 1 is the lowest bit.
using Levels = std::bitset<classic::levels>;

Levels following_levels(const Section& cave);
void set_following_levels(Section& cave, Levels levels);

// A sheet with too few diamonds to open an exit under those rules gains one, near its miner.
[[nodiscard]] Sheet with_least_diamonds(Sheet sheet, const CaveKind& kind);

}  // namespace rockfall::editor
