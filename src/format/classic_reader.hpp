// A classic cave from its [cave] section.
#pragma once

#include "cave/classic/cave.hpp"
#include "format/inherited_settings.hpp"

namespace rockfall::format {

// A cave that is refused at one level is refused at all.
Result<classic::Cave> read_classic_cave(const Section& section, const InheritedSettings& inherited,
                                        int level, std::uint32_t seed, Omissions& omissions);

// The cells of the cave and of its drawing commands, which is what setting it up costs. It is 0 for
// a cave that is past a limit of its own, since that is never set up.
std::int64_t cells_to_set_up(const Section& section, const InheritedSettings& inherited);

}  // namespace rockfall::format
