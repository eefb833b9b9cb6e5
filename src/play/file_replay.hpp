// A [replay] of a file. Its `Score` and `Success` lines are only its word, which anyone can edit,
// so its result comes from a `TallyCounter`.
#pragma once

#include "format/cave_file.hpp"
#include "play/recording.hpp"

namespace rockfall::play {

// The cave at the replay's level and seed, its moves, and what the file says of who made them
// and of help. Nothing is played.
Result<Recording> read_recording(const format::CaveEntry& entry, const format::Section& replay);

}  // namespace rockfall::play
