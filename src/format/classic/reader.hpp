// A classic cave from its [cave] section.
#pragma once

#include "cave/classic/cave.hpp"
#include "format/classic/inherited_settings.hpp"

namespace rockfall::format {

// A cave that is refused at one level is refused at all, and the error names every cause.
Result<classic::Cave> read_classic_cave(const Section& section, const InheritedSettings& inherited,
                                        int level, std::uint32_t seed);

}  // namespace rockfall::format
