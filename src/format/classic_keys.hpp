// Reads the lines of a classic cave's settings, in the order that the rules lay down.
#pragma once

#include <span>
#include <string_view>

#include "cave/classic/cave.hpp"
#include "format/bdcff.hpp"
#include "format/omissions.hpp"

namespace rockfall::format {

using LineList = std::span<const Line* const>;

bool is_classic_setting(std::string_view key);

// Applies the lines of [game] and then the cave's own, at the cave's level. Only the cave's own
// lines add to `omissions`.
void read_classic_settings(LineList inherited, LineList own, classic::Cave& cave,
                           Omissions& omissions);
// The size that those lines would give.
Size read_classic_size(LineList inherited, LineList own);

}  // namespace rockfall::format
