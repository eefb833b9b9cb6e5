// The drawing commands of a classic cave's [objects].
#pragma once

#include <optional>

#include "cave/classic/cave.hpp"
#include "format/bdcff.hpp"
#include "format/classic/causes.hpp"

namespace rockfall::format {

// Adds the commands of the cave's level, and the causes of every level. An error is a limit passed.
std::optional<Error> read_objects(const Section& section, classic::Cave& cave, Causes& causes);

}  // namespace rockfall::format
