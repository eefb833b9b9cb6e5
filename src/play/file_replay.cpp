#include "play/file_replay.hpp"

#include <utility>

#include "format/any_cave.hpp"
#include "format/set_info.hpp"

namespace rockfall::play {

Result<Recording> read_recording(const format::CaveEntry& entry, const format::Section& replay) {
  const format::ReplayInfo info = format::read_replay_info(replay);
  Result<AnyCave> cave = format::read_any_cave(entry, info.level, info.seed);
  if (!cave) {
    return cave.error();
  }
  Result<Moves> moves = format::read_replay(replay);
  if (!moves) {
    return moves.error();
  }
  return Recording{.cave = std::move(*cave),
                   .moves = std::move(*moves),
                   .assisted = is_assisted(replay),
                   .mover = mover_of(replay)};
}

}  // namespace rockfall::play
