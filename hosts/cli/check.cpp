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

struct Report {
  std::string name;
  bool playable = false;
  std::vector<std::string> problems;
};

Report judge(const format::CaveEntry& entry, const std::string& path) {
  const Result<AnyCave> cave = format::read_any_cave(entry);
  Report report{.name = std::string(entry.section->value("Name").value_or("")),
                .playable = static_cast<bool>(cave)};
  if (cave) {
    for (std::string& problem : play::problems_of(*cave)) {
      report.problems.push_back(located({std::move(problem), entry.section->line}, path));
    }
  } else {
    report.problems.push_back(located(cave.error(), path));
  }
  for (const format::Section* replay : format::replays_in(*entry.section)) {
    if (const Result<Moves> moves = format::read_replay(*replay); !moves) {
      report.problems.push_back(located(moves.error(), path));
    }
  }
  return report;
}

void print_summary(int position, const Report& report) {
  print(cave_label(position, report.name) + (report.playable ? ": playable" : ": not playable"));
  print(report.playable && !report.problems.empty() ? ", with problems\n" : "\n");
  for (const std::string& problem : report.problems) {
    print("  " + problem + "\n");
  }
}

}  // namespace

Exit run_check(const Arguments& arguments) {
  const Result<CaveFile> file = load_cave_file(arguments.file);
  if (!file) {
    return refuse_file(file.error(), arguments.file);
  }
  Progress progress("Checking", file->count());
  int position = 0;
  for (const format::CaveEntry& entry : file->entries) {
    progress.show(++position);
    const Report report = judge(entry, arguments.file);
    progress.hide();
    if (arguments.json) {
      print_json({{"cave", position},
                  {"name", report.name},
                  {"playable", report.playable},
                  {"problems", report.problems}});
    } else {
      print_summary(position, report);
    }
  }
  return Exit::done;
}

}  // namespace rockfall::cli
