// `rockfall solve --check-replays`: says of each replay whether it is a proof, and if not, why not.
#include <string>

#include "classic/engine.hpp"
#include "classic_solver/checker.hpp"
#include "cli/output.hpp"
#include "cli/solution.hpp"
#include "format/any_cave.hpp"
#include "format/set_info.hpp"
#include "rules/engine.hpp"
#include "solver/checker.hpp"

namespace rockfall::cli {
namespace {

// The rule that a replay breaks. Scripts match the token, so it must never change.
struct BrokenRule {
  std::string token;
  std::string words;
  Steps step = 0;  // Where it is first broken, if that is known.
};

const BrokenRule does_not_win{"does-not-win", "it does not win"};
const BrokenRule too_slow{"too-slow", "it takes more than two thirds of the clock"};

BrokenRule rule_broken_by(const Moves& moves, const Cave& cave) {
  switch (solver::check_proof(rules::start(cave), moves)) {
    case solver::Flaw::none:
      break;
    case solver::Flaw::not_a_move:
      return {"not-a-move", "it has a diagonal or a snap, or gives up"};
    case solver::Flaw::too_close:
      return {"too-close", "two moves are less than 200 ms apart"};
    case solver::Flaw::does_not_win:
      return does_not_win;
    case solver::Flaw::too_slow:
      return too_slow;
    case solver::Flaw::not_at_rest:
      return {"not-at-rest", "a move is made while the cave is in motion"};
    case solver::Flaw::fails_with_jitter:
      return {"jitter", "it can fail if a move is 50 ms early or late"};
  }
  return {};
}

BrokenRule rule_broken_by(const Moves& moves, const classic::Cave& cave) {
  const classic_solver::Report report = classic_solver::check(classic::start(cave), moves);
  const std::string frame = "frame " + std::to_string(report.flawed_frame);
  switch (report.flaw) {
    case classic_solver::Flaw::none:
      break;
    case classic_solver::Flaw::does_not_win:
      return does_not_win;
    case classic_solver::Flaw::presses_too_close:
      return {"too-close", "the press in " + frame + " is less than 200 ms after the one before",
              report.flawed_frame};
    case classic_solver::Flaw::frame_too_short:
      return {"short-frame", frame + " is shorter than 100 ms", report.flawed_frame};
    case classic_solver::Flaw::too_slow:
      return too_slow;
  }
  return {};
}

std::optional<Error> check_replay(const format::CaveEntry& entry, const format::Section& replay,
                                  int position, int number, bool json) {
  const format::ReplayInfo info = format::read_replay_info(replay);
  const Result<AnyCave> cave = format::read_any_cave(entry, info.level, info.seed);
  const Result<Moves> moves = cave ? format::read_replay(replay) : cave.error();
  if (!moves) {
    return moves.error();
  }
  const BrokenRule rule = cave->own() != nullptr ? rule_broken_by(*moves, *cave->own())
                                                 : rule_broken_by(*moves, *cave->classic());
  const Ending ending = ending_of(*cave, *moves);
  const std::string outcome(name_of(ending.status.outcome));
  if (json) {
    print_json({{"cave", position},
                {"replay", number},
                {"proof", rule.token.empty()},
                {"reason", rule.token},
                {"step", rule.step},
                {"outcome", outcome},
                {"milliseconds", ending.milliseconds},
                {"diamonds", ending.status.diamonds}});
  } else {
    print(cave_label(position, cave->name()) + ", replay " + std::to_string(number) + ": " +
          (rule.token.empty() ? "a proof" : "no proof: " + rule.words) + " (" + outcome +
          " after " + ending.in_words() + ")\n");
  }
  return std::nullopt;
}

}  // namespace

Exit check_replays(const CaveFile& file, int first, int last, const Arguments& arguments) {
  Exit status = Exit::done;
  bool any_replay = false;
  for (int position = first; position <= last; ++position) {
    const format::CaveEntry& entry = file.entries[position - 1];
    int number = 0;
    for (const format::Section* replay : format::replays_in(*entry.section)) {
      any_replay = true;
      if (const auto error = check_replay(entry, *replay, position, ++number, arguments.json)) {
        status = refuse_file(*error, arguments.file);
      }
    }
  }
  if (!any_replay) {
    tell(located({"there is no [replay] to check"}, arguments.file));
  }
  return status;
}

}  // namespace rockfall::cli
