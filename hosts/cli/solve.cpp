// `rockfall solve`: says of each cave whether it can be won, and how.
#include <algorithm>
#include <iterator>
#include <new>

#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "format/any_cave.hpp"
#include "format/moves.hpp"
#include "format/text.hpp"
#include "solver/board.hpp"
#include "solver/solver.hpp"

namespace rockfall::cli {
namespace {

using solver::Answer;
using solver::Loss;
using solver::Verdict;

// Why there is no win. Scripts match the token, so it must never change.
struct Reason {
  std::string token;
  std::string words;
};

Reason reason_for(Loss loss) {
  switch (loss) {
    case Loss::none:
      break;
    case Loss::ended:
      return {"ended", "the cave has ended"};
    case Loss::no_exit:
      return {"no-exit", "there is no exit"};
    case Loss::too_few_diamonds:
      return {"too-few-diamonds", "too few diamonds can be reached"};
    case Loss::exit_sealed:
      return {"exit-sealed", "the exit cannot be reached"};
    case Loss::out_of_time:
      return {"out-of-time", "the exit is too far for the clock"};
    case Loss::every_way_fails:
      return {"every-way-fails", "every way was tried, and none wins"};
  }
  return {};
}

Reason reason_for(const AnyCave& cave, const Answer& answer) {
  if (answer.verdict != Verdict::unknown) {
    return reason_for(answer.loss);
  }
  if (cave.own() == nullptr) {
    return {"classic", "there is no solver for classic caves"};
  }
  if (!solver::fits_board(cave.own()->cells.size())) {
    const std::string side = std::to_string(solver::greatest_side);
    return {"too-large", "the solver searches caves of up to " + side + " x " + side};
  }
  return {"budget", "the search gave up; a larger --nodes may settle it"};
}

std::string explanation_of(const AnyCave& cave, const Answer& answer) {
  if (answer.verdict == Verdict::lost || answer.verdict == Verdict::unknown) {
    return reason_for(cave, answer).words;
  }
  const auto moves = std::ranges::count_if(answer.moves, [](Command c) { return c != Command{}; });
  const std::string win =
      format::counted(moves, "move") + " in " + format::counted(std::ssize(answer.moves), "step");
  return win + (answer.verdict == Verdict::fast ? " can win, but no proof was found" : "");
}

void print_record(int position, const AnyCave& cave, const Answer& answer) {
  print_json({{"cave", position},
              {"verdict", std::string(name_of(answer.verdict))},
              {"moves", format::write_moves(answer.moves)},
              {"nodes", answer.nodes},
              {"reason", reason_for(cave, answer).token}});
}

void print_summary(int position, const AnyCave& cave, const Answer& answer) {
  print(cave_label(position, cave.name()) + ": ");
  print(name_of(answer.verdict));
  print(": " + explanation_of(cave, answer));
  print(answer.nodes > 0 ? " (" + format::counted(answer.nodes, "node") + ")\n" : "\n");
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
  const Result<CaveFile> file = load_cave_file(arguments.file);
  if (!file) {
    return refuse_file(file.error(), arguments.file);
  }
  const int last = arguments.only_cave.value_or(file->count());
  if (const Result<format::CaveEntry> entry = file->at(last); !entry) {
    return refuse_file(entry.error(), arguments.file);
  }
  Progress progress("Solving", file->count());
  Exit status = Exit::done;
  for (int position = arguments.only_cave.value_or(1); position <= last; ++position) {
    const Result<AnyCave> cave = format::read_any_cave(file->entries[position - 1]);
    const Result<Answer> answer =
        cave ? search(*cave, arguments.nodes.value_or(solver::default_budget), position, progress)
             : cave.error();
    progress.hide();
    if (!answer) {
      status = refuse_file(answer.error(), arguments.file);
    } else if (arguments.json) {
      print_record(position, *cave, *answer);
    } else {
      print_summary(position, *cave, *answer);
    }
  }
  return status;
}

}  // namespace rockfall::cli
