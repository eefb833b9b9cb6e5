#include "play/sharing.hpp"

#include <utility>

#include "format/any_cave.hpp"
#include "format/lone_cave.hpp"

namespace rockfall::play {
namespace {

Mover mover_in_draft(const format::Section& cave, const Moves& moves) {
  for (const format::Section* replay : format::replays_in(cave)) {
    if (const Result<Moves> kept = format::read_replay(*replay); kept && *kept == moves) {
      // A player's run that is kept in a file need not be this player's.
      const Mover mover = mover_of(*replay);
      return mover == Mover::player ? Mover::unknown : mover;
    }
  }
  return Mover::solver;
}

}  // namespace

Recording recording_in_draft(const format::Section& root, int index, AnyCave cave, Moves moves) {
  const Mover mover = mover_in_draft(*format::caves_in(root)[index].section, moves);
  return {.cave = std::move(cave),
          .moves = std::move(moves),
          .number = index + 1,
          .mover = mover,
          .file = format::file_of_one(root, index)};
}

format::Shared to_share(const Recording& recording, const std::optional<Status>& end) {
  format::Shared shared{recording.cave, recording.moves, recording.number, recording.assisted};
  const bool has_moves = !recording.moves.empty();
  if ((has_moves && recording.mover != Mover::player) ||
      !format::about_beyond(recording.cave, recording.file).lines.empty()) {
    shared.file = has_moves ? write_with_replay(recording, end) : write_cave_of(recording);
  }
  return shared;
}

Recording recording_in(format::Shared shared) {
  Recording recording{std::move(shared.cave), std::move(shared.moves), shared.number,
                      shared.assisted};
  if (const Result<format::Section> root = format::read_cave_file(shared.file)) {
    recording.file = format::file_of_one(*root, 0);
    const auto replays = format::replays_in(*format::caves_in(*root).front().section);
    if (!replays.empty()) {
      recording.mover = mover_of(*replays.front());
      recording.assisted = is_assisted(*replays.front());
    }
  }
  return recording;
}

}  // namespace rockfall::play
