// An attempt that is over, as a value to keep, to compare and to hand to others.
#pragma once

#include <optional>
#include <string>

#include "format/bdcff.hpp"
#include "play/run.hpp"

namespace rockfall::play {

struct Recording {
  AnyCave cave;
  Moves moves;
  CaveNumber number = 1;  // Chooses its colours and music.
  bool assisted = false;
};

Recording recording_of(const Run& run);
// Which puzzle the cave says it is, if any. A file or a link has only its name and clock to tell
// that by, so the cave may have been edited.
std::optional<CaveNumber> puzzle_number_of(const AnyCave& cave);
// Sixteen hex digits that are the same for every attempt at a cave, whatever its seed. Kept
// replays are found by it, so a change to what it covers, or to how that is written, loses them.
std::string identity_of(const AnyCave& cave);
// Writes standard BDCFF that holds the cave, and a replay with its result. A classic one also has
// its level, its seed and the checksum of its grid.
std::string write_replay_file(const Recording& recording);
// Whether `write_replay_file` wrote this [replay]. If not, it may be a proof, which is a spoiler.
bool is_recorded(const format::Section& replay);
bool is_assisted(const format::Section& replay);

}  // namespace rockfall::play
