// `rockfall solve`: says of each cave whether it can be won, and how.
#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <cstdio>
#include <future>
#include <iterator>
#include <map>
#include <thread>

#include "cave/limits.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "cli/solution.hpp"
#include "format/any_cave.hpp"
#include "format/cave_keys.hpp"
#include "format/moves.hpp"
#include "format/text.hpp"
#include "play/recording.hpp"
#include "solver/board.hpp"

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

Reason reason_for(const Solution& solution) {
  if (solution.answer.verdict != Verdict::unknown) {
    return reason_for(solution.answer.loss);
  }
  if (solution.cave.own() != nullptr && !solver::fits_board(solution.cave.size())) {
    const std::string side = std::to_string(solver::greatest_side);
    return {"too-large", "the solver searches caves of up to " + side + " x " + side};
  }
  return {"budget", "the search gave up; a larger --nodes may settle it"};
}

std::string explanation_of(const Solution& solution) {
  const Answer& answer = solution.answer;
  if (answer.moves.empty()) {
    return reason_for(solution).words;
  }
  const auto moves = std::ranges::count_if(answer.moves, [](Command c) { return c != Command{}; });
  return format::counted(moves, "move") + " in " +
         format::counted(std::ssize(answer.moves), "step") + ", " + solution.ending.in_words() +
         (answer.verdict == Verdict::fast ? ", but no proof was found" : "");
}

void print_solution(int position, const Solution& solution, bool json) {
  const Answer& answer = solution.answer;
  if (json) {
    print_json({{"cave", position},
                {"verdict", std::string(name_of(answer.verdict))},
                {"moves", format::write_moves(answer.moves)},
                {"nodes", answer.nodes},
                {"reason", reason_for(solution).token},
                {"milliseconds", solution.ending.milliseconds},
                {"diamonds", solution.ending.status.diamonds}});
    return;
  }
  print(cave_label(position, solution.cave.name()) + ": ");
  print(name_of(answer.verdict));
  print(": " + explanation_of(solution));
  print(answer.nodes > 0 ? " (" + format::counted(answer.nodes, "node") + ")\n" : "\n");
  if (!answer.moves.empty()) {
    print("  " + format::write_moves(answer.moves) + "\n");
  }
}

// Solves a range of caves on threads of its own, and hands out their solutions in order.
class Workers {
 public:
  Workers(const CaveFile& file, int first, int last, const Arguments& arguments)
      : first_(first), promises_(last - first + 1) {
    for (auto& promise : promises_) {
      solutions_.push_back(promise.get_future());
    }
    const int count = std::min(arguments.jobs.value_or(1), last - first + 1);
    for (int worker = 0; worker < count; ++worker) {
      threads_.emplace_back([this, &file, &arguments] {
        for (std::size_t index = next_++; index < promises_.size(); index = next_++) {
          promises_[index].set_value(solve_cave(file, first_ + static_cast<int>(index), arguments));
        }
      });
    }
  }

  Result<Solution> wait_for(int position, Progress& progress) {
    constexpr std::chrono::milliseconds redraw{100};
    std::future<Result<Solution>>& solution = solutions_[position - first_];
    while (solution.wait_for(redraw) != std::future_status::ready) {
      progress.show(position);
    }
    progress.hide();
    return solution.get();
  }

 private:
  int first_;
  std::vector<std::promise<Result<Solution>>> promises_;
  std::vector<std::future<Result<Solution>>> solutions_;
  std::atomic<std::size_t> next_ = 0;
  std::vector<std::jthread> threads_;  // Last, so that they are joined before the rest goes.
};

constexpr std::string_view goal_key = "Comment";

format::Section replay_of(const Solution& solution, const Arguments& arguments) {
  format::Section replay = format::blank_replay(solution.cave);
  replay.add(format::keys::recorder, play::recorder_of(play::Mover::solver));
  if (arguments.quickest || arguments.diamonds) {
    replay.add(goal_key, std::string(arguments.quickest ? "Time" : "Diamond") +
                             (arguments.quickest && arguments.diamonds ? " and diamond" : "") +
                             " goal");
  }
  play::add_result(replay, solution.ending.status);
  replay.add(format::keys::moves, format::write_moves(solution.answer.moves));
  return replay;
}

// By the cave's section in the file that was read.
using Wins = std::map<const format::Section*, format::Section>;

// The section is a copy of the original. A win takes the place of the solver's earlier one for the
// same level, seed and goal.
void add_wins(format::Section& section, const format::Section& original, const Wins& wins) {
  const auto win = wins.find(&original);
  if (win == wins.end()) {
    for (std::size_t child = 0; child < section.sections.size(); ++child) {
      add_wins(section.sections[child], original.sections[child], wins);
    }
    return;
  }
  const format::Section& replay = win->second;
  const auto earlier = std::ranges::find_if(section.sections, [&](const format::Section& other) {
    constexpr std::array keys{format::keys::recorder, format::keys::level, format::keys::seed,
                              goal_key};
    return other.is(replay.name) && std::ranges::all_of(keys, [&](auto key) {
             return other.value(key) == replay.value(key);
           });
  });
  if (earlier == section.sections.end()) {
    section.add(replay);
  } else {
    earlier->lines = replay.lines;
  }
}

Exit write_wins(const CaveFile& file, const Wins& wins, const std::string& path) {
  format::Section root = *file.root;
  add_wins(root, *file.root, wins);
  const std::string text = format::write_tree(root);
  const std::optional<Error> error =
      text.size() > limits::file_bytes
          ? Error{"with the wins it would be larger than a cave file may be"}
          : write_file(path, text);
  return error ? refuse_file(*error, path) : Exit::done;
}

void tell_count(const std::map<Verdict, int>& counts, int caves) {
  std::string line = format::counted(caves, "cave") + ":";
  for (const Verdict verdict : {Verdict::proven, Verdict::fast, Verdict::lost, Verdict::unknown}) {
    const int count = counts.contains(verdict) ? counts.at(verdict) : 0;
    line += (verdict == Verdict::proven ? " " : ", ") + format::with_commas(count) + " ";
    line += name_of(verdict);
    caves -= count;
  }
  line += caves > 0 ? ", " + format::with_commas(caves) + " refused" : "";
  std::fflush(stdout);
  std::fprintf(stderr, "%s\n", line.c_str());
}

Exit solve_caves(const CaveFile& file, int first, int last, const Arguments& arguments) {
  Workers workers(file, first, last, arguments);
  Progress progress("Solving", file.count());
  Exit status = Exit::done;
  std::map<Verdict, int> counts;
  Wins wins;
  for (int position = first; position <= last; ++position) {
    const Result<Solution> solution = workers.wait_for(position, progress);
    if (!solution) {
      status = refuse_file(solution.error(), arguments.file);
      continue;
    }
    ++counts[solution->answer.verdict];
    if (arguments.output != standard_stream) {
      print_solution(position, *solution, arguments.json);
      std::fflush(stdout);
    }
    if (!arguments.output.empty() && !solution->answer.moves.empty()) {
      wins[file.entries[position - 1].section] = replay_of(*solution, arguments);
    }
  }
  if (!arguments.output.empty() && write_wins(file, wins, arguments.output) != Exit::done) {
    status = Exit::bad_input;
  }
  if (last > first) {
    tell_count(counts, last - first + 1);
  }
  return status;
}

}  // namespace

Exit run_solve(const Arguments& arguments) {
  if (arguments.json && arguments.output == standard_stream) {
    return refuse_usage("--json and -o - both want standard output; give -o a file");
  }
  const Result<CaveFile> file = load_cave_file(arguments.file);
  if (!file) {
    return refuse_file(file.error(), arguments.file);
  }
  const int first = arguments.only_cave.value_or(1);
  const int last = arguments.only_cave.value_or(file->count());
  if (const Result<format::CaveEntry> entry = file->at(last); !entry) {
    return refuse_file(entry.error(), arguments.file);
  }
  return arguments.check_replays ? check_replays(*file, first, last, arguments)
                                 : solve_caves(*file, first, last, arguments);
}

}  // namespace rockfall::cli
