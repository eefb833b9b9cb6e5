// The keys of a classic cave's settings, in one table.
#pragma once

#include <span>
#include <string_view>

#include "cave/classic/cave.hpp"
#include "format/bdcff.hpp"
#include "format/classic_causes.hpp"
#include "format/omissions.hpp"

namespace rockfall::format {

using LineList = std::span<const Line* const>;

bool is_classic_setting(std::string_view key);

// Applies the lines of [game] and then the cave's own, at the cave's level. `has_map` says that the
// random fill will not be used. Only the cave's own lines add to `omissions`.
void read_classic_settings(LineList inherited, LineList own, bool has_map, classic::Cave& cave,
                           Causes& causes, Omissions& omissions);
// The size that those lines would give.
Size read_classic_size(LineList inherited, LineList own);

}  // namespace rockfall::format
