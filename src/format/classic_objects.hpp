// The drawing commands of a classic cave's [objects].
#pragma once

#include <cstdint>

#include "cave/classic/cave.hpp"
#include "format/bdcff.hpp"
#include "format/omissions.hpp"

namespace rockfall::format {

// Adds the commands of the cave's level, and the omissions of every level. Returns how
// many cells the commands of all levels cover, or the limit that they pass.
Result<std::int64_t> read_objects(const Section& section, classic::Cave& cave,
                                  Omissions& omissions);

}  // namespace rockfall::format
