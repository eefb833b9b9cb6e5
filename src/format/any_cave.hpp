// A cave under whichever rules, from a file, and to and from a section of its own.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "cave/any/any_cave.hpp"
#include "format/cave_file.hpp"
#include "format/omissions.hpp"

namespace rockfall::format {

// The level and the seed matter only to a classic cave. An error names every cause of refusal.
// For what is wrong with a cave that loads, see `play::problems_in`.
Result<AnyCave> read_any_cave(const CaveEntry& entry, int level = 1, std::uint32_t seed = 0);
// The same, and lists all that was ignored, defaulted or cut, at any level, in the cave and in the
// parts of the file that it inherits from.
Result<AnyCave> read_any_cave(const CaveEntry& entry, int level, std::uint32_t seed,
                              Omissions& omissions);

// A [cave] section that needs nothing round it and keeps the level and the seed. It is for our own
// documents: a classic cave's is not BDCFF that other programs read.
Section write_alone(const AnyCave& cave);
Result<AnyCave> read_alone(const Section& section);

// A [replay] that has yet to get its moves. A classic cave's has the level and the seed.
Section blank_replay(const AnyCave& cave);
// Standard BDCFF, which has a place for a level and a seed only in a replay.
std::string file_of(const AnyCave& cave, std::optional<Section> replay);

}  // namespace rockfall::format
