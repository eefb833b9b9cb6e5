// `./run survey`: reports on the caves that the generator deals.
#include <algorithm>
#include <array>
#include <cstdio>
#include <ctime>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "cave/limits.hpp"
#include "format/cave_file.hpp"
#include "format/text.hpp"
#include "generator/generator.hpp"
#include "solver/checker.hpp"
#include "survey/curve.hpp"
#include "survey/fingerprint.hpp"
#include "survey/positions.hpp"

namespace rockfall::survey {
namespace {

constexpr int bad_usage = 2;
constexpr double ms_per_clock = 1000.0 / CLOCKS_PER_SEC;

struct Stretch {
  CaveNumber first = 1;
  int count = 0;

  [[nodiscard]] CaveNumber last() const { return first + (count - 1); }
};

constexpr std::array<Stretch, 7> stretches{
    {{1, 5}, {6, 4}, {10, 5}, {15, 10}, {25, 176}, {201, 800}, {limits::cave_number - 199, 200}}};

constexpr std::array<Stretch, 6> puzzle_stretches{
    {{1, 3}, {4, 7}, {11, 10}, {21, 10}, {31, 170}, {limits::cave_number - 99, 100}}};

void print_grades() {
  namespace puzzle = generator::puzzle;
  std::puts(
      "| Puzzles | Ideas | Shifts | Preparations | Relays | Forks | Lures | Par | As briefed |");
  std::puts("|---|---|---|---|---|---|---|---|---|");
  for (const Stretch stretch : puzzle_stretches) {
    std::array<double, 7> sums{};
    int as_briefed = 0;
    for (int i = 0; i < stretch.count; ++i) {
      puzzle::Designer designer(stretch.first + i);
      while (!designer.dealt()) {
        designer.advance();
      }
      const puzzle::Grade& grade = designer.grade();
      const std::array figures{puzzle::count(grade.needed),
                               grade.shifts,
                               grade.preparations,
                               grade.relays,
                               grade.forks,
                               grade.lures,
                               generator::par_of(designer.dealt()->proof)};
      std::ranges::transform(sums, figures, sums.begin(), std::plus{});
      as_briefed += puzzle::answers(puzzle::brief_of(stretch.first + i), grade) ? 1 : 0;
    }
    std::printf("| %s to %s |", format::with_commas(stretch.first).c_str(),
                format::with_commas(stretch.last()).c_str());
    for (const double sum : sums) {
      std::printf(" %.1f |", sum / stretch.count);
    }
    std::printf(" %.0f%% |\n", 100.0 * as_briefed / stretch.count);
  }
}

void print_curve(Mode mode) {
  if (mode == Mode::puzzle) {
    print_grades();
    return;
  }
  const bool fireflies =
      generator::recipe_of(mode)->difficulty(generator::hardest_cave).fireflies > 0;
  std::printf("| Caves | Hasty bot wins | Careful bot wins |%s\n",
              fireflies ? " Proof crosses a firefly's path |" : "");
  std::puts(fireflies ? "|---|---|---|---|" : "|---|---|---|");
  for (const Stretch stretch : stretches) {
    Tally tally;
    for (int i = 0; i < stretch.count; ++i) {
      tally.add(generator::generate({mode, stretch.first + i}));
    }
    const auto percent = [&](int caves) { return 100.0 * caves / tally.caves; };
    std::printf("| %s to %s | %.0f%% | %.0f%% |", format::with_commas(stretch.first).c_str(),
                format::with_commas(stretch.last()).c_str(), percent(tally.hasty_wins),
                percent(tally.careful_wins));
    if (fireflies) {
      std::printf(" %.0f%% |", percent(tally.fireflies_met));
    }
    std::puts("");
  }
}

void print_fingerprints(Mode mode) {
  const int count = mode == Mode::puzzle ? puzzles_catalogued : caves_catalogued;
  for (CaveNumber number = 1; number <= count; ++number) {
    std::puts(fingerprint_of(generator::generate({mode, number}).cave).c_str());
  }
  std::puts(fingerprint_of(generator::generate({mode, limits::cave_number}).cave).c_str());
}

void print_positions(Mode mode) {
  std::vector<format::Section> caves;
  for (const Position& position : sloppy_positions(mode, positions_measured)) {
    caves.push_back(format::write_cave(position.cave));
    caves.back().add(format::write_replay(position.moves));
  }
  std::fputs(format::write_cave_file(std::move(caves)).c_str(), stdout);
}

// Deals the first and the last caves of the mode, half of `count` each. The solver has checked each
// proof under jitter, so one replay is enough to show that it belongs to its cave.
bool soak(Mode mode, int count) {
  int failures = 0;
  double attempts = 0;
  std::pair<int, CaveNumber> most_attempts;
  std::pair<double, CaveNumber> slowest;
  for (int i = 0; i < count; ++i) {
    const CaveNumber number = i % 2 == 0 ? 1 + (i / 2) : limits::cave_number - (i / 2);
    const std::clock_t started = std::clock();
    generator::Dealer dealer({mode, number});
    dealer.finish();
    const double ms = static_cast<double>(std::clock() - started) * ms_per_clock;
    slowest = std::max(slowest, {ms, number});
    attempts += dealer.attempts();
    most_attempts = std::max(most_attempts, {dealer.attempts(), number});
    const generator::Dealt& dealt = dealer.dealt();
    if (solver::check_fast(rules::start(dealt.cave), dealt.proof) != solver::Flaw::none) {
      std::printf("%s has no proof\n", dealt.cave.name.c_str());
      ++failures;
    }
  }
  std::printf("%d caves, %d failures\n", count, failures);
  std::printf("attempts: %.2f on average, %d at most (cave %d)\n", attempts / count,
              most_attempts.first, most_attempts.second);
  std::printf("slowest: %.1f ms (cave %d)\n", slowest.first, slowest.second);
  return failures == 0;
}

int refuse() {
  std::fputs(
      "Usage: ./run survey REPORT dash|rockfall|puzzle\n\n"
      "  curve MODE         How often the bots win, or how the puzzles are graded\n"
      "  fingerprints MODE  The catalogue that is kept in tests/data; MODE may be daily or goals\n"
      "  positions MODE     The positions on which hints are timed, as a cave file with replays\n"
      "  soak MODE COUNT    Deal that many caves, and replay their proofs\n",
      stderr);
  return bad_usage;
}

int run(const std::vector<std::string>& words) {
  if (words == std::vector<std::string>{"fingerprints", "daily"}) {
    for (const std::string& line : daily_fingerprints()) {
      std::puts(line.c_str());
    }
    return 0;
  }
  if (words == std::vector<std::string>{"fingerprints", "goals"}) {
    for (const CaveId id : caves_with_goals_on_record()) {
      std::puts(fingerprint_of_goals(id).c_str());
    }
    return 0;
  }
  const std::optional<Mode> mode = words.size() > 1 ? mode_named(words[1]) : std::nullopt;
  if (!mode) {
    return refuse();
  }
  if (words[0] == "soak" && words.size() == 3) {
    const std::int64_t count = format::read_integer(words[2]).value_or(0);
    if (count < 1 || count > limits::cave_number) {
      return refuse();
    }
    return soak(*mode, static_cast<int>(count)) ? 0 : 1;
  }
  constexpr std::array reports{std::pair{"curve", &print_curve},
                               std::pair{"fingerprints", &print_fingerprints},
                               std::pair{"positions", &print_positions}};
  for (const auto& [name, print] : reports) {
    if (words[0] == name && words.size() == 2) {
      print(*mode);
      return 0;
    }
  }
  return refuse();
}

}  // namespace
}  // namespace rockfall::survey

int main(int argc, char** argv) {
  return rockfall::survey::run({argv + 1, argv + argc});
}
