// The [map] of a classic cave.
#pragma once

#include "cave/classic/cave.hpp"
#include "format/classic/keys.hpp"

namespace rockfall::format {

// Of the cave's size, whatever the rows hold. `codes` are the lines of [mapcodes].
classic::Elements read_classic_map(const Section& map, LineList codes, const classic::Cave& cave,
                                   Causes& causes);

}  // namespace rockfall::format
