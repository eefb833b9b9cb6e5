// The wins that are kept with a draft's caves. Only playing one tells whether it still holds.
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

constexpr std::string_view recorder_key = "RecordedWith";
constexpr std::string_view recorder = "Rockfall editor";
// Each claim holds a cave, and a file may have any number of replays.
constexpr std::size_t most_claims = 8;

}  // namespace

std::vector<Evidence> Draft::claims() const {
  const bool is_classic = ruleset() == Ruleset::classic;
  std::vector<Evidence> found;
  for (const Section* replay : format::replays_in(*entry().section)) {
    const format::ReplayInfo info = format::read_replay_info(*replay);
    // A proof does not say that it wins.
    const bool claims_win = info.success || (!is_classic && replay->find("Success") == nullptr);
    if (!claims_win || (is_classic && info.level != level_) || found.size() == most_claims) {
      continue;
    }
    Result<AnyCave> played = format::read_any_cave(entry(), level_, info.seed);
    Result<Moves> moves = format::read_replay(*replay);
    if (moves) {
      found.push_back({Evidence::State::out_of_date, played ? std::move(*played) : AnyCave{},
                       std::move(*moves)});
    }
  }
  return found;
}

Evidence Draft::evidence() const {
  std::vector<Evidence> all = claims();
  for (Evidence& claim : all) {
    if (cave(current_) && play::replay(claim.cave, claim.moves).status().outcome == Outcome::won) {
      claim.state = Evidence::State::current;
      return std::move(claim);
    }
  }
  return all.empty() ? Evidence{} : std::move(all.front());
}

void Draft::keep_win(const AnyCave& played, const Moves& moves) {
  const classic::Cave* classic = played.classic();
  const int level = classic != nullptr ? classic->level : 1;
  const std::uint32_t seed = classic != nullptr ? classic->seed : 0;
  const Result<AnyCave> now = format::read_any_cave(entry(), level, seed);
  const Status end = now ? play::replay(*now, moves).status() : Status{};
  if (end.outcome != Outcome::won) {
    return;
  }
  Section replay("replay");
  if (classic != nullptr) {
    replay.add("Level", level);
    replay.add("RandomSeed", static_cast<std::int32_t>(seed));
  }
  // With no checksum, since a win outlives any edit that is out of its way.
  replay.add(recorder_key, recorder);
  replay.add("Score", end.score);
  replay.add("Success", "true");
  replay.add(format::keys::moves, format::write_moves(moves));

  Section root = tree();
  Section& section = find_cave(root, current_).cave();
  std::erase_if(section.sections, [&](const Section& child) {
    return child.is("replay") && child.value(recorder_key) == recorder &&
           format::read_replay_info(child).level == level;
  });
  insert_section(section, first_replay(section), std::move(replay));
  commit(root, current_);
}

}  // namespace rockfall::editor
