// An attempt that is over, as a value to keep, to compare and to hand to others.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "format/bdcff.hpp"
#include "play/run.hpp"

namespace rockfall::play {

// Who made a recording's moves.
enum class Mover : std::uint8_t {
  player,
  author,  // In a test play in the editor.
  solver,
  unknown,  // They came in a file that does not say.
};

struct Recording {
  AnyCave cave;
  Moves moves;
  CaveNumber number = 1;  // Chooses its colours and music.
  bool assisted = false;
  Mover mover = Mover::player;
  // If the cave is from a file, this is as `format::file_of_one` writes it, and so has the cave's
  // author, story and goals. Otherwise it is empty.
  std::string file;
};

Recording recording_of(const Run& run);
// Which puzzle the cave says it is, if any. A file or a link has only its name and clock to tell
// that by, so the cave may have been edited.
std::optional<CaveNumber> puzzle_number_of(const AnyCave& cave);
// Sixteen hex digits that are the same for every attempt at a cave, whatever its seed. Kept
// replays are found by it, so a change to what it covers, or to how that is written, loses them.
std::string identity_of(const AnyCave& cave);
// Standard BDCFF that holds the cave, with all that is known of it, and no replay.
std::string write_cave_of(const Recording& recording);
// The same with a replay, which has its mover, and its result if `end` is known. A classic one also
// has its level and its seed.
std::string write_with_replay(const Recording& recording, const std::optional<Status>& end);
// This plays the moves to find their result, which takes a while if they are very many.
std::string write_replay_file(const Recording& recording);
// Adds the lines that say how a replay ends.
void add_result(format::Section& replay, const Status& end);
// What a replay by that mover, who must be known, says that it was recorded with.
std::string_view recorder_of(Mover mover);
// Any but a player's may be a solution, which is a spoiler.
Mover mover_of(const format::Section& replay);
bool is_assisted(const format::Section& replay);

}  // namespace rockfall::play
