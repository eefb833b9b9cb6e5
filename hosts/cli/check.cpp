// `rockfall check`: says of each cave in a file whether it can be played, and what is wrong.
#include <utility>

#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "format/any_cave.hpp"
#include "play/problems.hpp"

namespace rockfall::cli {
namespace {

struct Verdict {
  std::string name;
  bool playable = false;
  std::vector<std::string> problems;
};

Verdict judge(const format::CaveEntry& entry, const std::string& path) {
  const Result<AnyCave> cave = format::read_any_cave(entry);
  Verdict verdict{.name = std::string(entry.section->value("Name").value_or("")),
                  .playable = static_cast<bool>(cave)};
  if (cave) {
    for (std::string& problem : play::problems_of(*cave)) {
      verdict.problems.push_back(located({std::move(problem), entry.section->line}, path));
    }
  } else {
    verdict.problems.push_back(located(cave.error(), path));
  }
  for (const format::Section* replay : format::replays_in(*entry.section)) {
    if (const Result<Moves> moves = format::read_replay(*replay); !moves) {
      verdict.problems.push_back(located(moves.error(), path));
    }
  }
  return verdict;
}

void print_summary(int position, const Verdict& verdict) {
  print(cave_label(position, verdict.name) + (verdict.playable ? ": playable" : ": not playable"));
  print(verdict.playable && !verdict.problems.empty() ? ", with problems\n" : "\n");
  for (const std::string& problem : verdict.problems) {
    print("  " + problem + "\n");
  }
}

}  // namespace

Exit run_check(const Arguments& arguments) {
  const Result<format::Section> root = load_cave_file(arguments.file);
  if (!root) {
    return refuse_input(located(root.error(), arguments.file));
  }
  const std::vector<format::CaveEntry> entries = format::caves_in(*root);
  Progress progress("Checking", static_cast<int>(entries.size()));
  int position = 0;
  for (const format::CaveEntry& entry : entries) {
    progress.show(++position);
    const Verdict verdict = judge(entry, arguments.file);
    progress.hide();
    if (arguments.json) {
      print_json({{"cave", position},
                  {"name", verdict.name},
                  {"playable", verdict.playable},
                  {"problems", verdict.problems}});
    } else {
      print_summary(position, verdict);
    }
  }
  return Exit::done;
}

}  // namespace rockfall::cli
