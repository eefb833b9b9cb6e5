#include "cli/solution.hpp"

#include <new>
#include <optional>
#include <tuple>
#include <utility>

#include "classic/engine.hpp"
#include "classic_solver/solver.hpp"
#include "format/any_cave.hpp"
#include "format/set_info.hpp"
#include "format/text.hpp"
#include "play/game.hpp"

namespace rockfall::cli {
namespace {

// Of the replays at the cave's level and seed, one that wins, then one that holds the diamonds,
// then a proof, then the quickest. Even one that does not win shows the search a way to begin.
Result<classic_solver::Known> best_replay(const format::CaveEntry& entry, const classic::Cave& cave,
                                          int diamonds) {
  classic_solver::Known best{.from = classic::start(cave)};
  std::optional<std::tuple<bool, bool, bool, std::int64_t>> best_rank;
  for (const format::Section* section : format::replays_in(*entry.section)) {
    const format::ReplayInfo info = format::read_replay_info(*section);
    if (info.level != cave.level || info.seed != cave.seed) {
      continue;
    }
    Result<Moves> moves = format::read_replay(*section);
    if (!moves) {
      return moves.error();
    }
    const classic_solver::Report report = classic_solver::check(best.from, *moves);
    const std::tuple rank(report.wins(), report.diamonds >= diamonds,
                          report.flaw == classic_solver::Flaw::none,
                          report.wins() ? -report.played : report.played);
    if (!best_rank || rank > *best_rank) {
      best_rank = rank;
      best.moves = std::move(*moves);
    }
  }
  return best;
}

Result<solver::Answer> answer_for(const format::CaveEntry& entry, const AnyCave& cave,
                                  const Arguments& arguments) {
  if (const classic::Cave* classic = cave.classic()) {
    const classic_solver::Options options{
        .budget = arguments.nodes.value_or(classic_solver::default_budget),
        .diamonds = arguments.diamonds.value_or(0),
        .quickest = arguments.quickest};
    if (!arguments.from_replay) {
      return classic_solver::solve(classic::start(*classic), options);
    }
    const Result<classic_solver::Known> known = best_replay(entry, *classic, options.diamonds);
    if (!known) {
      return known.error();
    }
    return classic_solver::solve(known->from, options, *known);
  }
  if (arguments.diamonds || arguments.quickest || arguments.from_replay) {
    return Error{"--diamonds, --quickest and --from-replay are only for classic caves",
                 entry.section->line};
  }
  const solver::Options options{.budget = arguments.nodes.value_or(solver::default_budget)};
  return play::Game(cave).search(options)->finish();
}

}  // namespace

std::string Ending::in_words() const {
  const std::int64_t tenths = (milliseconds + 99) / 100;
  return format::with_commas(tenths / 10) + "." + std::to_string(tenths % 10) + " seconds with " +
         format::counted(status.diamonds, "diamond");
}

Ending ending_of(const AnyCave& cave, const Moves& moves) {
  play::Game game(cave);
  Duration played;
  Events events;
  for (std::size_t step = 0; step < moves.size() && !game.halted(); ++step) {
    events.clear();
    played += game.advance(moves[step], events);
  }
  return {game.status(), played.thirds / milliseconds(1).thirds};
}

Result<Solution> solve_cave(const CaveFile& file, int position, const Arguments& arguments) {
  const format::CaveEntry& entry = file.entries[position - 1];
  try {
    const Result<AnyCave> cave = format::read_any_cave(entry, arguments.level.value_or(file.level),
                                                       arguments.seed.value_or(file.seed));
    const Result<solver::Answer> answer = cave ? answer_for(entry, *cave, arguments) : cave.error();
    if (!answer) {
      return answer.error();
    }
    return Solution{*cave, *answer, ending_of(*cave, answer->moves)};
  } catch (const std::bad_alloc&) {
    return Error{"there is not enough memory for the search; try a smaller --nodes or --jobs"};
  }
}

}  // namespace rockfall::cli
