// `rockfall generate`: caves of a mode, with their proofs, as a BDCFF file.
#include <utility>

#include "cave/limits.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "format/cave_file.hpp"
#include "format/moves.hpp"
#include "format/text.hpp"
#include "generator/generator.hpp"

namespace rockfall::cli {
namespace {

void print_record(int position, CaveId id, const generator::Dealt& dealt) {
  const Cave& cave = dealt.cave;
  print_json({{"cave", position},
              {"mode", std::string(name_of(id.mode))},
              {"number", id.number},
              {"name", cave.name},
              {"quota", cave.quota},
              {"seconds", cave.seconds},
              {"tickMs", cave.tick_ms},
              {"map", map_of(cave.cells)},
              {"moves", format::write_moves(dealt.proof)},
              {"bdcff", format::write_cave_file({format::write_cave(cave, dealt.proof)})}});
}

}  // namespace

Exit run_generate(const Arguments& arguments) {
  if (arguments.count - 1 > limits::cave_number - arguments.cave) {
    return refuse_usage("--count goes past the limit of cave number " +
                        format::with_commas(limits::cave_number));
  }
  std::vector<format::Section> sections;
  Progress progress("Generating", arguments.count);
  for (int position = 1; position <= arguments.count; ++position) {
    progress.show(position);
    const CaveId id{arguments.mode.value(), arguments.cave + (position - 1)};
    const generator::Dealt dealt = generator::generate(id);
    if (arguments.json) {
      progress.hide();
      print_record(position, id, dealt);
    } else {
      sections.push_back(format::write_cave(dealt.cave, dealt.proof));
    }
  }
  progress.hide();
  if (!arguments.json) {
    print(format::write_cave_file(std::move(sections)));
  }
  return Exit::done;
}

}  // namespace rockfall::cli
