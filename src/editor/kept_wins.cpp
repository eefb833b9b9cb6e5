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
// A file may have any number of replays, and each win that is read holds a whole cave.
constexpr std::size_t most_wins = 8;

void add_result(Section& replay, const Status& end) {
  replay.add("Score", end.score);
  replay.add("Success", end.outcome == Outcome::won ? "true" : "false");
}

}  // namespace

std::vector<KeptWin> Draft::kept_wins() const {
  std::vector<KeptWin> found;
  for (const Section* replay : format::replays_in(*entry().section)) {
    const format::ReplayInfo info = format::read_replay_info(*replay);
    const bool is_bare_proof =
        !kind().facts().proofs_state_result && replay->find("Success") == nullptr;
    const bool at_this_level = !kind().facts().has_levels || info.level == level_;
    if (!(info.success || is_bare_proof) || !at_this_level || found.size() == most_wins) {
      continue;
    }
    const bool by_author = info.success && replay->value(format::keys::recorder) != solvers_mark;
    Result<AnyCave> played = format::read_any_cave(entry(), level_, info.seed);
    Result<Moves> moves = format::read_replay(*replay);
    if (played && moves) {
      found.push_back({std::move(*played), std::move(*moves), by_author});
    }
  }
  return found;
}

void Draft::keep_win(const AnyCave& played, const Moves& moves) {
  const Result<AnyCave> now = format::read_any_cave(entry(), played.level(), played.seed());
  const Status end = now ? play::replay(*now, moves).status() : Status{};
  if (end.outcome != Outcome::won) {
    return;
  }
  Section replay = format::blank_replay(*now);
  // The replay gets no checksum of the grid, since a win outlives any edit that is out of its way.
  replay.add(format::keys::recorder, authors_mark);
  add_result(replay, end);
  replay.add(format::keys::moves, format::write_moves(moves));
  keep_replay(std::move(replay));
}

void Draft::keep_proof(const Moves& moves) {
  const Result<AnyCave> now = cave(current_);
  if (!now || std::ranges::count(kept_wins(), moves, &KeptWin::moves) > 0) {
    return;
  }
  Section replay = format::blank_replay(*now);
  replay.add(format::keys::recorder, solvers_mark);
  if (kind().facts().proofs_state_result) {
    add_result(replay, play::replay(*now, moves).status());
  }
  replay.add(format::keys::moves, format::write_moves(moves));
  keep_replay(std::move(replay));
}

// The replay takes the place of any that has the same recorder and level.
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
