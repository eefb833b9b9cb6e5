// `rockfall solve`: says of each cave whether it can be won, and how.
#include <algorithm>
#include <new>

#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "format/any_cave.hpp"
#include "format/moves.hpp"
#include "format/text.hpp"
#include "solver/solver.hpp"

namespace rockfall::cli {
namespace {

using solver::Answer;
using solver::Doom;
using solver::Verdict;

std::string reason_for(Doom doom) {
  switch (doom) {
    case Doom::none:
      break;
    case Doom::ended:
      return "the cave has ended";
    case Doom::no_exit:
      return "there is no exit";
    case Doom::too_few_diamonds:
      return "too few diamonds can be reached";
    case Doom::exit_sealed:
      return "the exit cannot be reached";
    case Doom::out_of_time:
      return "the exit is too far for the clock";
    case Doom::every_way_fails:
      return "every way was tried, and none wins";
  }
  return "";
}

std::string explanation_of(const Answer& answer) {
  const auto moves = std::ranges::count_if(answer.moves, [](Command c) { return c != Command{}; });
  const std::string win = counted(static_cast<int>(moves), "move") + " in " +
                          counted(static_cast<int>(answer.moves.size()), "step");
  switch (answer.verdict) {
    case Verdict::proven:
      return win;
    case Verdict::fast:
      return win + " can win, but no proof was found";
    case Verdict::lost:
      return reason_for(answer.doom);
    case Verdict::unknown:
      break;
  }
  return "the search gave up; a larger --nodes may settle it";
}

void print_record(int position, const Answer& answer) {
  print_json({{"cave", position},
              {"verdict", std::string(name_of(answer.verdict))},
              {"moves", format::write_moves(answer.moves)},
              {"nodes", answer.nodes},
              {"reason", reason_for(answer.doom)}});
}

void print_summary(int position, const AnyCave& cave, const Answer& answer) {
  print(cave_label(position, cave.name()) + ": ");
  print(name_of(answer.verdict));
  if (cave.own() == nullptr) {
    print(": there is no solver for classic caves\n");
    return;
  }
  print(": " + explanation_of(answer) + " (" + counted(answer.nodes, "node") + ")\n");
  if (!answer.moves.empty()) {
    print("  " + format::write_moves(answer.moves) + "\n");
  }
}

Result<Answer> search(const AnyCave& cave, solver::Nodes budget, int position, Progress& progress) {
  constexpr solver::Nodes slice = 5'000;
  if (cave.own() == nullptr) {
    return Answer{.verdict = Verdict::unknown};
  }
  try {
    solver::Solver solver(rules::start(*cave.own()), {.budget = budget});
    progress.show(position);
    while (!solver.run(slice)) {
      progress.show(position);
    }
    return solver.answer();
  } catch (const std::bad_alloc&) {
    return Error{"there is not enough memory for the search; try a smaller --nodes"};
  }
}

}  // namespace

Exit run_solve(const Arguments& arguments) {
  const Result<format::Section> root = load_cave_file(arguments.file);
  if (!root) {
    return refuse_input(located(root.error(), arguments.file));
  }
  const std::vector<format::CaveEntry> entries = format::caves_in(*root);
  const int total = static_cast<int>(entries.size());
  const int last = arguments.only_cave.value_or(total);
  if (last > total) {
    return refuse_input(located(no_such_cave(last, total), arguments.file));
  }
  Progress progress("Solving", total);
  Exit status = Exit::done;
  for (int position = arguments.only_cave.value_or(1); position <= last; ++position) {
    const format::CaveEntry& entry = entries[position - 1];
    const Result<AnyCave> cave = format::read_any_cave(entry);
    const Result<Answer> answer =
        cave ? search(*cave, arguments.nodes.value_or(solver::default_budget), position, progress)
             : cave.error();
    progress.hide();
    if (!answer) {
      status = refuse_input(located(answer.error(), arguments.file));
    } else if (arguments.json) {
      print_record(position, *answer);
    } else {
      print_summary(position, *cave, *answer);
    }
  }
  return status;
}

}  // namespace rockfall::cli
