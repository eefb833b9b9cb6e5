// Recordings on their way into a code, and out of one.
#pragma once

#include "format/code.hpp"
#include "play/recording.hpp"

namespace rockfall::play {

// The cave at `index`, counting from 0, of a file that is being edited. The moves are a win of it
// or none. They are the solver's, unless a replay in the file has them and says otherwise.
Recording recording_in_draft(const format::Section& root, int index, AnyCave cave, Moves moves);

// It takes a code of version 1, which older copies of the game open, unless that would lose the
// cave's author, story or goals, or pass another's moves off as the sender's. `end` is as
// `write_with_replay` takes it.
format::Shared to_share(const Recording& recording, const std::optional<Status>& end);
// For a code that does not hold a whole set.
Recording recording_in(format::Shared shared);

}  // namespace rockfall::play
