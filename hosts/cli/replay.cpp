// `rockfall replay`: plays each replay of a file, and says how it ends.
#include <array>
#include <optional>

#include "base/hash.hpp"
#include "cave/classic/symbols.hpp"
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "format/any_cave.hpp"
#include "format/set_info.hpp"
#include "format/text.hpp"
#include "play/game.hpp"
#include "play/recording.hpp"

namespace rockfall::cli {
namespace {

// Where a replay stands in its file. Both count from 1.
struct Place {
  int cave = 0;
  int replay = 0;
};

void print_record(Place place, const play::Game& game) {
  const classic::Elements elements = game.elements();
  std::vector<NamedCell> others;
  for (const Point at : classic::cells_that_share_a_symbol(elements)) {
    others.push_back({at.x, at.y, facts_of(elements[at]).name});
  }
  const Status status = game.status();
  print_json({{"cave", place.cave},
              {"replay", place.replay},
              {"outcome", std::string(name_of(status.outcome))},
              {"steps", status.steps},
              {"diamonds", status.diamonds},
              {"score", status.score},
              {"map", game.map()},
              {"others", others},
              {"hash", hex_of(game.hash())}});
}

// What the file says of its replay is only its word, so it is mentioned where it is not so.
std::string remarks_on(const format::Section& replay, int score) {
  const int claimed = format::read_replay_info(replay).score;
  const bool differs = replay.find("Score") != nullptr && claimed != score;
  return (differs ? " (the file says " + format::with_commas(claimed) + ")" : "") +
         (play::is_assisted(replay) ? ", with help" : "");
}

void print_summary(Place place, const AnyCave& cave, const format::Section& replay,
                   const play::Game& game) {
  const Status status = game.status();
  print(cave_label(place.cave, cave.name()) + ", replay " + std::to_string(place.replay) + ": ");
  print(name_of(status.outcome));
  print(" after " + format::counted(status.steps, "step") + ", " +
        format::counted(status.diamonds, "diamond") + ", score " +
        format::with_commas(status.score) + remarks_on(replay, status.score) + "\n");
  for (const std::string& row : game.map()) {
    print("  " + row + "\n");
  }
}

// Returns what could not be read. A classic cave with nothing to replay is not a fault.
std::vector<Error> replay_cave(const format::CaveEntry& entry, int position, bool json,
                               Progress& progress) {
  const std::vector<const format::Section*> replays = format::replays_in(*entry.section);
  if (replays.empty() && format::is_classic(*entry.section)) {
    return {};
  }
  const Result<AnyCave> cave = format::read_any_cave(entry);
  if (!cave) {
    return {cave.error()};
  }
  // Each level is read once, however many replays it has.
  std::array<std::optional<AnyCave>, classic::levels> levels{*cave};
  std::vector<Error> errors;
  Place place{.cave = position};
  for (const format::Section* section : replays) {
    ++place.replay;
    const Result<Moves> moves = format::read_replay(*section);
    if (!moves) {
      errors.push_back(moves.error());
      continue;
    }
    progress.show(position);
    const format::ReplayInfo info = format::read_replay_info(*section);
    std::optional<AnyCave>& at_level = levels[info.level - 1];
    if (!at_level) {
      // A cave that loads does so at every level.
      at_level = *format::read_any_cave(entry, info.level);
    }
    at_level->set_seed(info.seed);
    const play::Game game = play::replay(*at_level, *moves);
    progress.hide();
    if (json) {
      print_record(place, game);
    } else {
      print_summary(place, *cave, *section, game);
    }
  }
  return errors;
}

}  // namespace

Exit run_replay(const Arguments& arguments) {
  const Result<CaveFile> file = load_cave_file(arguments.file);
  if (!file) {
    return refuse_file(file.error(), arguments.file);
  }
  Progress progress("Replaying", file->count());
  Exit status = Exit::done;
  bool any_replay = false;
  int position = 0;
  for (const format::CaveEntry& entry : file->entries) {
    any_replay = any_replay || !format::replays_in(*entry.section).empty();
    for (const Error& error : replay_cave(entry, ++position, arguments.json, progress)) {
      status = refuse_file(error, arguments.file);
    }
  }
  if (!any_replay && status == Exit::done) {
    tell(located({"no cave has a [replay], so nothing was played"}, arguments.file));
  }
  return status;
}

}  // namespace rockfall::cli
