// `rockfall check`: says of each cave in a file whether it can be played, and what is wrong.
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "format/text.hpp"
#include "play/problems.hpp"

namespace rockfall::cli {
namespace {

struct Report {
  std::string name;
  bool playable = false;
  std::vector<std::string> problems;
};

Report judge(const format::CaveEntry& entry, const std::string& path) {
  const play::CaveReport found = play::report_on(entry);
  Report report{.name = std::string(entry.section->value("Name").value_or("")),
                .playable = found.playable};
  for (const Error& problem : found.problems) {
    report.problems.push_back(located(problem, path));
  }
  return report;
}

void print_summary(int position, const Report& report) {
  print(cave_label(position, report.name) + (report.playable ? ": playable" : ": not playable"));
  print(report.playable && !report.problems.empty() ? ", with problems\n" : "\n");
  for (const std::string& problem : report.problems) {
    print("  " + format::printable(problem) + "\n");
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
