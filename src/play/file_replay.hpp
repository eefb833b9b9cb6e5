// A [replay] of a file, and what playing it gives. A file's `Score` and `Success` lines are only
// its word, which anyone can edit.
#pragma once

#include <optional>

#include "format/cave_file.hpp"
#include "play/recording.hpp"
#include "play/timeline.hpp"

namespace rockfall::play {

// The cave at the replay's level and seed, its moves, and whether the file says that it was
// assisted. Nothing is played.
Result<Recording> read_recording(const format::CaveEntry& entry, const format::Section& replay);

// How the moves end. Each call plays no more than suits one display frame, and gives nothing until
// the end has been reached. The playhead stays where it is.
std::optional<Status> final_status(Timeline& timeline);

}  // namespace rockfall::play
