// The wins that are kept with a draft's caves. Only playing one tells whether it still holds.
#include <algorithm>
#include <utility>

#include "editor/file.hpp"
#include "editor/tree.hpp"
#include "format/any_cave.hpp"
#include "format/cave_keys.hpp"
#include "format/moves.hpp"
#include "format/set_info.hpp"
#include "play/game.hpp"

namespace rockfall::editor {
namespace {

constexpr std::string_view authors_mark = "Rockfall editor";
constexpr std::string_view solvers_mark = "Rockfall solver";
// Each holds a cave, and a file may have any number of replays.
constexpr std::size_t most_wins = 8;

}  // namespace

std::vector<KeptWin> Draft::kept_wins() const {
  const bool is_classic = ruleset() == Ruleset::classic;
  std::vector<KeptWin> found;
  for (const Section* replay : format::replays_in(*entry().section)) {
    const format::ReplayInfo info = format::read_replay_info(*replay);
    // Only a person's run says whether it won. A proof has no need to.
    const bool is_proof = !is_classic && replay->find("Success") == nullptr;
    const bool at_this_level = !is_classic || info.level == level_;
    if (!(info.success || is_proof) || !at_this_level || found.size() == most_wins) {
      continue;
    }
    Result<AnyCave> played = format::read_any_cave(entry(), level_, info.seed);
    Result<Moves> moves = format::read_replay(*replay);
    if (played && moves) {
      found.push_back({std::move(*played), std::move(*moves), info.success});
    }
  }
  return found;
}

void Draft::keep_win(const AnyCave& played, const Moves& moves) {
  const classic::Cave* classic = played.classic();
  const int level = classic != nullptr ? classic->level : 1;
  const Result<AnyCave> now = format::read_any_cave(entry(), level, played.seed());
  const Status end = now ? play::replay(*now, moves).status() : Status{};
  if (end.outcome != Outcome::won) {
    return;
  }
  Section replay = format::blank_replay(*now);
  // With no checksum, since a win outlives any edit that is out of its way.
  replay.add(format::keys::recorder, authors_mark);
  replay.add("Score", end.score);
  replay.add("Success", "true");
  replay.add(format::keys::moves, format::write_moves(moves));
  keep_replay(std::move(replay));
}

void Draft::keep_proof(const Moves& moves) {
  if (std::ranges::count(kept_wins(), moves, &KeptWin::moves) > 0) {
    return;
  }
  Section replay("replay");
  replay.add(format::keys::recorder, solvers_mark);
  replay.add(format::keys::moves, format::write_moves(moves));
  keep_replay(std::move(replay));
}

// In place of any that has the same recorder and level.
void Draft::keep_replay(Section replay) {
  const int level = format::read_replay_info(replay).level;
  Section root = tree();
  Section& section = find_cave(root, current_).cave();
  std::erase_if(section.sections, [&](const Section& child) {
    return child.is("replay") &&
           child.value(format::keys::recorder) == replay.value(format::keys::recorder) &&
           format::read_replay_info(child).level == level;
  });
  insert_section(section, first_replay(section), std::move(replay));
  commit(root, current_);
}

}  // namespace rockfall::editor
