// The keys of a classic cave's settings, in one table.
#pragma once

#include <span>
#include <string_view>

#include "cave/classic/cave.hpp"
#include "format/bdcff.hpp"
#include "format/classic/causes.hpp"

namespace rockfall::format {

using LineList = std::span<const Line* const>;

bool is_classic_setting(std::string_view key);

// Applies the lines of [game] and then the cave's own, at the cave's level. `has_map` says that the
// random fill will not be used.
void read_classic_settings(LineList inherited, LineList own, bool has_map, classic::Cave& cave,
                           Causes& causes);

}  // namespace rockfall::format
