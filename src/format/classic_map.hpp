// The [map] of a classic cave.
#pragma once

#include "base/result.hpp"
#include "cave/classic/cave.hpp"
#include "format/classic_keys.hpp"

namespace rockfall::format {

// The grid has the cave's size, whatever the rows hold. `codes` are the lines of [mapcodes]. An
// error is the first symbol that has no meaning, and any others go in `omissions`.
Result<classic::Elements> read_classic_map(const Section& map, LineList codes,
                                           const classic::Cave& cave, Causes& causes,
                                           Omissions& omissions);

// Notes what is cut from a map that is larger than its cave, and what fills a smaller one. A cave
// with no `Size` line is expected to be larger than its map.
void note_misfit(const Section& map, Size size, bool has_size_line, Omissions& omissions);

}  // namespace rockfall::format
