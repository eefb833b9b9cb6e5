// Reads the command line and runs the command that it names.
#include <CLI/CLI.hpp>
#include <csignal>
#include <new>

#include "cave/classic/cave.hpp"
#include "cave/limits.hpp"
#include "classic_solver/solver.hpp"
#include "cli/commands.hpp"
#include "cli/output.hpp"
#include "format/text.hpp"
#include "solver/solver.hpp"

namespace rockfall::cli {
namespace {

constexpr int smallest_cell = 4;
constexpr int largest_cell = 256;
constexpr int smallest_screen = 320;
constexpr int most_jobs = 256;
constexpr int most_nodes = 2'000'000'000;

// Rewrites the number as well, since CLI11 would read "010" as octal.
CLI::Validator whole_number(std::int64_t least, std::int64_t most) {
  const auto check = [=](std::string& text) -> std::string {
    const std::optional<std::int64_t> number = format::read_integer(text);
    if (!number || *number < least || *number > most) {
      return "found " + format::in_quotes(text) + "; give a whole number from " +
             format::with_commas(least) + " to the limit of " + format::with_commas(most);
    }
    text = std::to_string(*number);
    return "";
  };
  return {check, ""};
}

CLI::Option* add_mode(CLI::App& command, Arguments& arguments) {
  std::vector<std::string> names;
  names.reserve(all_modes.size());
  for (const Mode mode : all_modes) {
    names.emplace_back(name_of(mode));
  }
  const auto store = [&](const std::string& name) { arguments.mode = mode_named(name); };
  return command.add_option_function<std::string>("--mode", store, "The series of caves")
      ->type_name("MODE")
      ->transform(CLI::IsMember(names, CLI::ignore_case));
}

CLI::Option* add_cave(CLI::App& command, Arguments& arguments, const std::string& help) {
  return command.add_option("--cave", arguments.cave, help)
      ->type_name("N")
      ->transform(whole_number(1, limits::cave_number));
}

CLI::Option* add_number(CLI::App& command, const std::string& name, const std::string& unit,
                        std::optional<int>& number, const std::string& help) {
  return command.add_option_function<int>(
                    name, [&](int given) { number = given; }, help)
      ->type_name(unit);
}

CLI::Option* add_screen(CLI::App& command, Arguments& arguments) {
  const auto store = [&](const std::string& text) {
    const std::size_t cross = std::min(text.find('x'), text.size());
    const auto side = [&](std::size_t from, std::size_t to) {
      const std::int64_t pixels =
          from < to ? format::read_integer(text.substr(from, to - from)).value_or(0) : 0;
      if (pixels < smallest_screen || pixels > longest_film_side) {
        throw CLI::ValidationError("--screen",
                                   "found " + format::in_quotes(text) +
                                       "; give a size such as 960x600, from " +
                                       std::to_string(smallest_screen) + " to the limit of " +
                                       format::counted(longest_film_side, "pixel") + " a side");
      }
      return static_cast<int>(pixels);
    };
    arguments.screen = Size{side(0, cross), side(cross + 1, text.size())};
  };
  return command
      .add_option_function<std::string>("--screen", store, "Film the game's screen, with readouts")
      ->type_name("WIDTHxHEIGHT");
}

void add_level_and_seed(CLI::App& command, Arguments& arguments) {
  add_number(command, "--level", "L", arguments.level, "A classic cave's level, from 1 to 5")
      ->transform(whole_number(1, classic::levels));
  // Files write a seed with or without a sign.
  const auto store = [&](std::int64_t seed) { arguments.seed = static_cast<std::uint32_t>(seed); };
  command.add_option_function<std::int64_t>("--seed", store, "A classic game's seed, of 32 bits")
      ->type_name("S")
      ->transform(whole_number(INT32_MIN, UINT32_MAX));
}

void add_file(CLI::App& command, Arguments& arguments) {
  command
      .add_option("FILE", arguments.file,
                  "A cave file (.bd or .gds), a link or a code, or - for standard input")
      ->type_name("")
      ->required();
}

void describe_play(CLI::App& command, Arguments& arguments) {
  CLI::Option* mode = add_mode(command, arguments);
  add_cave(command, arguments, "The cave of that mode to open (default 1)")->needs(mode);
  command
      .add_option("FILE", arguments.paths,
                  "Cave files, folders or zips to open; or a link, a code, or - for standard input")
      ->type_name("")
      ->excludes(mode);
}

void describe_generate(CLI::App& command, Arguments& arguments) {
  add_mode(command, arguments)->required();
  add_cave(command, arguments, "The first cave, counting from 1")->required();
  command.add_option("--count", arguments.count, "How many caves (default 1)")
      ->type_name("K")
      ->transform(whole_number(1, limits::caves_in_file));
}

void describe_solve(CLI::App& command, Arguments& arguments) {
  add_file(command, arguments);
  add_number(command, "--cave", "N", arguments.only_cave, "Only the cave at this position")
      ->transform(whole_number(1, limits::cave_number));
  add_number(command, "--nodes", "BUDGET", arguments.nodes,
             "The most positions to examine in a cave (default " +
                 format::with_commas(solver::default_budget) + "; in a classic one, " +
                 format::with_commas(classic_solver::default_budget) + " frames)")
      ->transform(whole_number(1, most_nodes));
  add_level_and_seed(command, arguments);
  add_number(command, "--jobs", "N", arguments.jobs, "Solve this many caves side by side")
      ->transform(whole_number(1, most_jobs));
  command.add_option("-o,--output", arguments.output, "Write the file with the wins as replays")
      ->type_name("OUT");
  add_number(command, "--diamonds", "N", arguments.diamonds,
             "In a classic cave, win with at least this many")
      ->transform(whole_number(0, limits::score));
  command.add_flag("--quickest", arguments.quickest,
                   "In a classic cave, spend the budget on shortening the win");
  command.add_flag("--from-replay", arguments.from_replay,
                   "In a classic cave, start from the file's own best replay");
  command
      .add_flag("--check-replays", arguments.check_replays,
                "Do not search, but say whether each replay is a proof")
      ->excludes("--nodes", "--level", "--seed", "--jobs", "--output", "--diamonds", "--quickest",
                 "--from-replay");
}

void describe_render(CLI::App& command, Arguments& arguments) {
  add_file(command, arguments);
  add_cave(command, arguments, "The cave's position in the file (default 1)");
  command
      .add_option("-o,--output", arguments.output, "A .png or .gif file, or - for standard output")
      ->type_name("OUT")
      ->required();
  CLI::Option* cell =
      add_number(command, "--cell", "PIXELS", arguments.cell_pixels, "The side of a cell")
          ->transform(whole_number(smallest_cell, largest_cell));
  add_number(command, "--colours-of", "N", arguments.colours_of,
             "Use the colours of cave N of a run")
      ->transform(whole_number(1, limits::cave_number));
  add_level_and_seed(command, arguments);
  command.add_flag("--gif", arguments.gif, "Film the replay, even to standard output");
  add_number(command, "--start", "SECONDS", arguments.start_seconds, "Where the film begins")
      ->transform(whole_number(0, limits::cave_seconds));
  add_number(command, "--length", "SECONDS", arguments.length_seconds, "The most to film")
      ->transform(whole_number(1, longest_film_seconds));
  add_screen(command, arguments)->excludes(cell);
}

void describe_trace(CLI::App& command, Arguments& arguments) {
  add_file(command, arguments);
  add_cave(command, arguments, "The cave's position in the file (default 1)");
  add_level_and_seed(command, arguments);
  command.add_option("--moves", arguments.moves, "One move a frame, as in Movements")
      ->type_name("MOVES");
}

void describe_bench(CLI::App& command, Arguments& arguments) {
  CLI::Option* samples = add_number(command, "--samples", "K", arguments.samples,
                                    "Caves and hints to time (default 1,000)")
                             ->transform(whole_number(1, limits::caves_in_file));
  CLI::Option* file =
      command.add_option("--classic", arguments.file, "Time this file's 40 x 22 classic caves")
          ->type_name("FILE")
          ->excludes(samples);
  command.add_option("--hints", arguments.hints_file, "Time hints in this file's classic caves")
      ->type_name("FILE")
      ->excludes(file);
  add_number(command, "--nodes", "BUDGET", arguments.nodes, "Also time a search of each cave")
      ->transform(whole_number(1, most_nodes))
      ->needs(file);
  add_number(command, "--frames", "N", arguments.frames, "Frames of each cave (default 600)")
      ->transform(whole_number(0, limits::replay_steps))
      ->needs(file);
  add_number(command, "--repeat", "R", arguments.repeats, "Times over (default 1)")
      ->transform(whole_number(1, limits::replay_steps))
      ->needs(file);
}

struct Subcommand {
  const char* name;
  const char* help;
  void (*describe)(CLI::App&, Arguments&);
  Exit (*run)(const Arguments&);
};

constexpr auto subcommands = std::to_array<Subcommand>({
    {"play", "Open the game in a window (the default)", describe_play, run_play},
    {"generate", "Print caves of a mode, with their proofs", describe_generate, run_generate},
    {"replay", "Play each replay in a file and say how it ends", add_file, run_replay},
    {"solve", "Say whether each cave in a file can be won, and how", describe_solve, run_solve},
    {"check", "Say whether each cave in a file can be played", add_file, run_check},
    {"format", "Print a file in a standard layout", add_file, run_format},
    {"trace", "Print the hash of each frame of a classic game", describe_trace, run_trace},
    {"render", "Draw a cave as a PNG, or its replay as a GIF", describe_render, run_render},
    {"bench", "Measure how fast this machine ticks, deals and solves", describe_bench, run_bench},
});

void describe(CLI::App& program, Arguments& arguments) {
  const std::string json_help = "Print one JSON object a line";
  program.set_version_flag("--version", "rockfall " ROCKFALL_VERSION);
  program.add_flag("--json", arguments.json, json_help);
  program.require_subcommand(0, 1);
  for (const Subcommand& subcommand : subcommands) {
    CLI::App& command = *program.add_subcommand(subcommand.name, subcommand.help);
    subcommand.describe(command, arguments);
    command.add_flag("--json", arguments.json, json_help);
  }
  program.footer(
      "Example:\n"
      "  rockfall generate --mode dash --cave 5 | rockfall render - -o dash5.png\n\n"
      "Exit status: 0 when the command did its job, 1 for bad input, 2 for bad usage.");
}

Exit run(int count, const char* const* words) {
  Arguments arguments;
  CLI::App program("Rockfall, a cave-digging game.", "rockfall");
  describe(program, arguments);
  try {
    program.parse(count, words);
  } catch (const CLI::Success& help_or_version) {
    program.exit(help_or_version);
    return Exit::done;
  } catch (const CLI::ParseError& error) {
    return refuse_usage(error.what());
  }
  for (const Subcommand& subcommand : subcommands) {
    if (program.got_subcommand(subcommand.name)) {
      return subcommand.run(arguments);
    }
  }
  return run_play(arguments);
}

}  // namespace
}  // namespace rockfall::cli

int main(int argc, char** argv) {
  namespace cli = rockfall::cli;
  // A limit on a file's size is then a failed write, which is reported and cleaned up after.
  std::signal(SIGXFSZ, SIG_IGN);
  cli::Exit status = cli::Exit::done;
  try {
    status = cli::run(argc, argv);
  } catch (const std::bad_alloc&) {
    status = cli::refuse_input("there is not enough memory");
  }
  cli::flush_output();
  return static_cast<int>(status);
}
