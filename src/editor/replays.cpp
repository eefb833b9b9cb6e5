#include "editor/replays.hpp"

#include <algorithm>
#include <utility>

#include "editor/cave_kind.hpp"
#include "format/any_cave.hpp"
#include "format/cave_keys.hpp"
#include "format/moves.hpp"
#include "format/set_info.hpp"
#include "play/recording.hpp"
#include "play/timeline.hpp"

namespace rockfall::editor {
namespace {

using play::Mover;

constexpr std::string_view doubt = "; This cave has changed since its replays were checked.";
// A file may have any number of replays, and each win that is read holds a whole cave.
constexpr std::size_t most_wins = 8;

bool states_results(const Section& cave) {
  return kind_of(ruleset_of(cave)).facts().proofs_state_result;
}

bool is_by_solver(const Section& replay) {
  return play::mover_of(replay) == Mover::solver;
}

bool claims_win(const Section& cave, const Section& replay) {
  const bool is_bare_proof = !states_results(cave) && replay.find("Success") == nullptr;
  return is_bare_proof || is_by_solver(replay) || format::read_replay_info(replay).success;
}

bool is_doubtful(const Section& cave, const Section& replay) {
  return has_comment(cave, doubt) || is_by_solver(replay) ||
         play::mover_of(replay) == Mover::author;
}

std::optional<KeptWin> read_win(const format::CaveEntry& entry, const Section& replay) {
  const format::ReplayInfo info = format::read_replay_info(replay);
  Result<AnyCave> played = format::read_any_cave(entry, info.level, info.seed);
  Result<Moves> moves = format::read_replay(replay);
  if (!played || !moves) {
    return std::nullopt;
  }
  return KeptWin{std::move(*played), std::move(*moves), info.success && !is_by_solver(replay)};
}

// The replay takes the place of any that has the same recorder, comment and level.
void add_replay(Section& cave, Section replay, const Moves& moves) {
  replay.add(format::keys::moves, format::write_moves(moves));
  const int level = format::read_replay_info(replay).level;
  std::erase_if(cave.sections, [&](const Section& child) {
    return child.is("replay") &&
           child.value(format::keys::recorder) == replay.value(format::keys::recorder) &&
           child.value("Comment") == replay.value("Comment") &&
           format::read_replay_info(child).level == level;
  });
  const bool comes_last = replay.find("Comment") != nullptr;
  insert_section(cave, comes_last ? cave.sections.size() : first_replay(cave), std::move(replay));
}

// Returns the win's score, or nothing if it no longer wins. One at that level joins the review.
std::optional<int> play_again(KeptWin win, int level, ReplayReview& review) {
  const auto steps = static_cast<Steps>(win.moves.size());
  play::Timeline timeline(std::move(win.cave), std::move(win.moves));
  timeline.seek(steps);
  const Status end = timeline.game().status();
  if (end.outcome != Outcome::won) {
    return std::nullopt;
  }
  const Duration time = timeline.moment_at(timeline.position()).time;
  if (timeline.cave().level() == std::min(level, timeline.cave().level_count())) {
    review.most_diamonds = std::max(review.most_diamonds, end.diamonds);
    review.least_time = std::min(review.least_time.value_or(time), time);
  }
  return end.score;
}

}  // namespace

std::vector<KeptWin> kept_wins(const format::CaveEntry& entry, int level) {
  const bool has_levels = kind_of(ruleset_of(*entry.section)).facts().has_levels;
  std::vector<KeptWin> found;
  for (const Section* replay : format::replays_in(*entry.section)) {
    const bool at_this_level = !has_levels || format::read_replay_info(*replay).level == level;
    if (at_this_level && claims_win(*entry.section, *replay) && found.size() < most_wins) {
      if (std::optional<KeptWin> win = read_win(entry, *replay)) {
        found.push_back(std::move(*win));
      }
    }
  }
  return found;
}

void add_win(Section& section, const format::CaveEntry& entry, const AnyCave& played,
             const Moves& moves) {
  const Result<AnyCave> now = format::read_any_cave(entry, played.level(), played.seed());
  const Status end = now ? play::replay(*now, moves).status() : Status{};
  if (end.outcome != Outcome::won) {
    return;
  }
  Section replay = format::blank_replay(*now);
  // The replay gets no checksum of the grid, since a win outlives any edit that is out of its way.
  replay.add(format::keys::recorder, play::recorder_of(Mover::author));
  play::add_result(replay, end);
  add_replay(section, std::move(replay), moves);
}

void add_proof(Section& section, const format::CaveEntry& entry, int level, const Moves& moves,
               std::string_view purpose, std::uint32_t seed) {
  const Result<AnyCave> now = format::read_any_cave(entry, level, seed);
  if (!now || std::ranges::count(kept_wins(entry, level), moves, &KeptWin::moves) > 0) {
    return;
  }
  Section replay = format::blank_replay(*now);
  replay.add(format::keys::recorder, play::recorder_of(Mover::solver));
  if (!purpose.empty()) {
    replay.add("Comment", purpose);
  }
  if (states_results(section)) {
    play::add_result(replay, play::replay(*now, moves).status());
  }
  add_replay(section, std::move(replay), moves);
}

void doubt_replays(Section& section) {
  const auto is_trusted = [&](const Section* replay) {
    return claims_win(section, *replay) && !is_doubtful(section, *replay);
  };
  if (std::ranges::any_of(format::replays_in(section), is_trusted)) {
    set_comment(section, doubt, true);
  }
}

bool has_doubtful_replays(const Section& section) {
  return std::ranges::any_of(format::replays_in(section),
                             [&](const Section* replay) { return is_doubtful(section, *replay); });
}

ReplayReview review_replays(Section& section, const format::CaveEntry& entry, int level) {
  ReplayReview review;
  const std::vector<const Section*> replays = format::replays_in(section);
  for (std::size_t index = replays.size(); index-- > 0;) {
    const auto place = section.sections.begin() + (replays[index] - section.sections.data());
    Section& replay = *place;
    if (!claims_win(section, replay)) {
      continue;
    }
    std::optional<KeptWin> win = read_win(entry, replay);
    const std::optional<int> score =
        win ? play_again(std::move(*win), level, review) : std::nullopt;
    if (!is_doubtful(section, replay)) {
      continue;
    }
    if (score) {
      // The checksum is that of the grid as it was, and other programs would distrust the win.
      remove_lines(replay, "CheckSum");
      if (replay.find("Score") != nullptr) {
        replay.set("Score", *score);
      }
    } else if (is_by_solver(replay)) {
      section.sections.erase(place);
    } else {
      put(replay, "Success", "false");
      ++review.spoilt;
    }
  }
  set_comment(section, doubt, false);
  return review;
}

}  // namespace rockfall::editor
