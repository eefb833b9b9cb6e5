// A run as text: the cave itself and its commands, so that it outlives changes to the generator.
#pragma once

#include "format/bdcff.hpp"
#include "play/run.hpp"

namespace rockfall::play {

// Writes a section named "run".
format::Section write_run(const Run& run);
// Reads the run, and plays its commands again to reach the step at which it was left.
Result<Run> read_run(const format::Section& section);

}  // namespace rockfall::play
