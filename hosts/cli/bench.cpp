// `rockfall bench`: how fast this machine ticks, deals caves and finds hints.
#include <algorithm>
#include <cmath>
#include <ctime>
#include <string>
#include <string_view>
#include <vector>

#include "activities/common/slices.hpp"
#include "classic/engine.hpp"
#include "classic_solver/solver.hpp"
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "format/any_cave.hpp"
#include "format/text.hpp"
#include "generator/common/difficulty.hpp"
#include "generator/generator.hpp"
#include "solver/solver.hpp"
#include "survey/classic_positions.hpp"
#include "survey/positions.hpp"
#include "survey/ticks.hpp"

namespace rockfall::cli {
namespace {

constexpr double microseconds_per_second = 1e6;
constexpr double seconds_of_ticks = 0.25;
// Reading the clock costs as much as many ticks.
constexpr int rounds_to_a_reading = 20;

// Processor time, so that other programs disturb it less.
class Stopwatch {
 public:
  [[nodiscard]] double seconds() const {
    return static_cast<double>(std::clock() - started_) / CLOCKS_PER_SEC;
  }

 private:
  std::clock_t started_ = std::clock();
};

// Scripts match the token, so it must never change.
struct Unit {
  std::string_view token;
  std::string_view words;
};
constexpr Unit per_second{"per-second", "a second"};
constexpr Unit microseconds{"microseconds", "microseconds"};

constexpr Unit count_unit(std::string_view words) {
  return {"count", words};
}

void report(const Arguments& arguments, const std::string& name, double figure, Unit unit) {
  const std::int64_t value = std::llround(figure);
  if (arguments.json) {
    print_json({{"name", name}, {"value", value}, {"unit", std::string(unit.token)}});
  } else {
    print(name + ": " + format::with_commas(value) + " " + std::string(unit.words) + "\n");
  }
}

void report_percentiles(const Arguments& arguments, const std::string& name,
                        std::vector<double> seconds) {
  std::ranges::sort(seconds);
  for (const std::size_t percent : {50, 99}) {
    const std::size_t rank = ((seconds.size() * percent) + 99) / 100;
    report(arguments, name + "/p" + std::to_string(percent),
           seconds[rank - 1] * microseconds_per_second, microseconds);
  }
}

template <typename Work>
double ticks_a_second(Work work) {
  const Stopwatch watch;
  double ticks = 0;
  while (watch.seconds() < seconds_of_ticks) {
    for (int round = 0; round < rounds_to_a_reading; ++round) {
      ticks += work();
    }
  }
  return ticks / watch.seconds();
}

void time_ticks(const Arguments& arguments, const survey::Terrain& terrain) {
  survey::TickBenchmark ticks(terrain);
  const std::string name(terrain.name);
  report(arguments, "tick/fast/" + name, ticks_a_second([&] { return ticks.fast(); }), per_second);
  report(arguments, "tick/plain/" + name, ticks_a_second([&] { return ticks.plain(); }),
         per_second);
}

std::vector<double> time_caves(Mode mode, int count) {
  std::vector<double> seconds;
  Progress progress("Dealing", count);
  for (int i = 0; i < count; ++i) {
    progress.show(i + 1);
    const Stopwatch watch;
    generator::generate({mode, generator::hardest_cave + i});
    seconds.push_back(watch.seconds());
  }
  return seconds;
}

void report_verdicts(const Arguments& arguments, const std::string& name,
                     const std::vector<solver::Verdict>& verdicts) {
  using enum solver::Verdict;
  for (const solver::Verdict verdict : {proven, fast, lost, unknown}) {
    report(arguments, name + "/" + std::string(name_of(verdict)),
           static_cast<double>(std::ranges::count(verdicts, verdict)),
           count_unit("of " + format::with_commas(std::ssize(verdicts))));
  }
}

void time_hints(const Arguments& arguments, Mode mode, int count) {
  std::vector<double> seconds;
  std::vector<solver::Verdict> verdicts;
  Progress progress("Solving", count);
  for (const survey::Position& position : survey::sloppy_positions(mode, count)) {
    progress.show(static_cast<int>(seconds.size()) + 1);
    const Stopwatch watch;
    verdicts.push_back(solver::solve(position.state, {.budget = solver::hint_budget}).verdict);
    seconds.push_back(watch.seconds());
  }
  progress.hide();
  const std::string name = "hint/" + std::string(name_of(mode));
  report_percentiles(arguments, name, seconds);
  report_verdicts(arguments, name, verdicts);
}

// A hint is searched for as in play, with a slice in each display frame.
Exit time_classic_hints(const Arguments& arguments) {
  constexpr double display_frame = 1.0 / steps_per_second;
  const Result<CaveFile> file = load_cave_file(arguments.hints_file);
  if (!file) {
    return refuse_file(file.error(), arguments.hints_file);
  }
  const std::vector<survey::ClassicPosition> positions = survey::sloppy_classic_positions(
      file->entries, arguments.samples.value_or(survey::classic_positions_measured));
  if (positions.empty()) {
    return refuse_file({"it has no classic cave whose first replay wins"}, arguments.hints_file);
  }
  std::vector<double> waits;
  std::vector<double> slices;
  std::vector<solver::Verdict> verdicts;
  int prompt = 0;
  solver::Nodes nodes = 0;
  Progress progress("Solving", static_cast<int>(positions.size()), "position");
  for (const survey::ClassicPosition& position : positions) {
    progress.show(static_cast<int>(waits.size()) + 1);
    const auto search = position.game.search(play::Purpose::hint, &position.known);
    double& wait = waits.emplace_back();
    for (bool done = false; !done; wait += std::max(display_frame, slices.back())) {
      const Stopwatch watch;
      done = search->run(app::thinking_slice);
      slices.push_back(watch.seconds());
    }
    verdicts.push_back(search->answer().verdict);
    nodes += search->answer().nodes;
    prompt += wait <= 1 && verdicts.back() != solver::Verdict::unknown ? 1 : 0;
  }
  progress.hide();
  report_percentiles(arguments, "hint/classic", waits);
  report_percentiles(arguments, "hint/classic/slice", slices);
  report_verdicts(arguments, "hint/classic", verdicts);
  report(arguments, "hint/classic/nodes", static_cast<double>(nodes), count_unit("in all"));
  report(arguments, "hint/classic/within-a-second", prompt,
         count_unit("of " + format::with_commas(std::ssize(positions))));
  return Exit::done;
}

void time_classic_search(const Arguments& arguments, const std::vector<classic::State>& starts) {
  double played = 0;
  Progress progress("Solving", static_cast<int>(starts.size()));
  int position = 0;
  const Stopwatch watch;
  for (const classic::State& start : starts) {
    progress.show(++position);
    played += static_cast<double>(classic_solver::solve(start, {.budget = *arguments.nodes}).nodes);
  }
  progress.hide();
  report(arguments, "classic/search",
         played / std::max(watch.seconds(), 1 / microseconds_per_second), per_second);
}

Exit time_classic(const Arguments& arguments) {
  constexpr Size usual_size{40, 22};
  constexpr int usual_frames = 600;
  const Result<CaveFile> file = load_cave_file(arguments.file);
  if (!file) {
    return refuse_file(file.error(), arguments.file);
  }
  std::vector<classic::State> starts;
  for (const format::CaveEntry& entry : file->entries) {
    const Result<AnyCave> cave = format::read_any_cave(entry, 1, 1);
    const classic::Cave* classic = cave ? cave->classic() : nullptr;
    if (classic != nullptr && classic->size == usual_size) {
      starts.push_back(classic::start(*classic));
    }
  }
  if (starts.empty()) {
    return refuse_file({"it has no playable classic cave of 40 x 22"}, arguments.file);
  }
  const int frames = arguments.frames.value_or(usual_frames);
  double played = 0;
  Events events;
  const Stopwatch watch;
  for (int round = 0; round < arguments.repeats.value_or(1); ++round) {
    for (classic::State state : starts) {
      for (int frame = 0; frame < frames; ++frame) {
        events.clear();
        classic::run_frame(state, {}, events);
      }
      played += state.frames;
    }
  }
  const double seconds = std::max(watch.seconds(), 1 / microseconds_per_second);
  report(arguments, "classic/caves", static_cast<double>(starts.size()), count_unit("of 40 x 22"));
  report(arguments, "classic/frames", played / seconds, per_second);
  if (arguments.nodes) {
    time_classic_search(arguments, starts);
  }
  return Exit::done;
}

}  // namespace

Exit run_bench(const Arguments& arguments) {
  if (!arguments.hints_file.empty()) {
    return time_classic_hints(arguments);
  }
  if (!arguments.file.empty()) {
    return time_classic(arguments);
  }
  const int samples = arguments.samples.value_or(survey::positions_measured);
  for (const survey::Terrain& terrain : survey::terrains) {
    time_ticks(arguments, terrain);
  }
  for (const Mode mode : arcade_modes) {
    report_percentiles(arguments, "cave/" + std::string(name_of(mode)), time_caves(mode, samples));
    time_hints(arguments, mode, samples);
  }
  report_percentiles(arguments, "cave/puzzle", time_caves(Mode::puzzle, samples));
  return Exit::done;
}

}  // namespace rockfall::cli
