// `lost` must never be said of a position that can be won.
#include <gtest/gtest.h>

#include <filesystem>
#include <map>
#include <optional>
#include <set>

#include "base/random.hpp"
#include "classic_solver/closure.hpp"
#include "classic_solver/games.hpp"
#include "classic_solver/quick_loss.hpp"
#include "format/any_cave.hpp"
#include "format/set_info.hpp"
#include "support/files.hpp"

namespace rockfall::classic_solver {
namespace {

Loss loss_in(const Map& rows, int quota = 1, int seconds = 60) {
  return quick_loss_of(game_drawn(rows, quota, seconds));
}

TEST(ClassicLoss, NamesItsCause) {
  EXPECT_EQ(loss_in({"WWWWW", "WPdXW", "WWWWW"}), Loss::none);
  EXPECT_EQ(loss_in({"WWWWW", "W.dXW", "WWWWW"}), Loss::ended);
  EXPECT_EQ(loss_in({"WWWWW", "WPd.W", "WWWWW"}), Loss::no_exit);
  EXPECT_EQ(loss_in({"WWWWW", "WPdXW", "WWWWW"}, 2), Loss::too_few_diamonds);
  EXPECT_EQ(loss_in({"WWWWWW", "WPXwdW", "WWWWWW"}), Loss::too_few_diamonds);
  EXPECT_EQ(loss_in({"WWWWWW", "WPdwXW", "WWWWWW"}), Loss::exit_sealed);
  EXPECT_EQ(loss_in({"WWWWWWWWWWWW", "WPd.......XW", "WWWWWWWWWWWW"}, 1, 1), Loss::out_of_time);
  EXPECT_EQ(loss_in({"WWWWWWWWWWWW", "WPd...t...XW", "WWWWWWWWWWWW"}, 1, 1), Loss::none);
}

TEST(ClassicLoss, CountsTheDiamondsThatCouldBeMade) {
  const Map butterfly{"WWWWW", "WPr.W", "W...W", "W.c.W", "W..XW", "WWWWW"};
  EXPECT_EQ(loss_in(butterfly, 9), Loss::none);
  EXPECT_EQ(loss_in(butterfly, 10), Loss::too_few_diamonds);
  const Map mill{"WWWWW", "WPr.W", "W...W", "W.M.W", "W..XW", "WWWWW"};
  EXPECT_EQ(loss_in(mill, 1), Loss::none);
  EXPECT_EQ(loss_in(mill, 2), Loss::too_few_diamonds);
}

TEST(ClassicLoss, ABlastCanOpenBrickButNotSteel) {
  const Map brick{"WWWWW", "WPrdW", "W...W", "W.q.W", "WwwwW", "W..XW", "WWWWW"};
  EXPECT_EQ(loss_in(brick), Loss::none);
  Map steel = brick;
  steel[4] = "WWWWW";
  EXPECT_EQ(loss_in(steel), Loss::exit_sealed);
}

TEST(ClassicLoss, AMinerShutInAPocketHasTriedEveryWay) {
  // The boulder can be pushed, but only into the way.
  const State state = game_drawn({"WWWWWWW", "WPdr XW", "WWWWWWW"});
  EXPECT_EQ(quick_loss_of(state), Loss::none);
  const Answer answer = solve(state, {.seeks_win = false});
  EXPECT_EQ(answer.verdict, Verdict::lost);
  EXPECT_EQ(answer.loss, Loss::every_way_fails);
}

TEST(ClassicLoss, AMinerWhoHatchesLateBesideAFireflyHasTriedEveryWay) {
  classic::Cave cave = cave_drawn({"WWWWWWWW",  //
                                   "W......W",  //
                                   "W.Pq...W",  //
                                   "W......W",  //
                                   "W....dXW",  //
                                   "WWWWWWWW"});
  cave.settings.timing.hatching_frames = 40;
  EXPECT_EQ(solve(classic::start(cave), {.budget = 10'000}).loss, Loss::every_way_fails);
}

void expect_never_lost_along(State state, const Moves& win, std::size_t every = 1) {
  for (std::size_t frame = 0; frame < win.size() && !classic::has_halted(state); ++frame) {
    if (frame % every == 0) {
      ASSERT_EQ(quick_loss_of(state), Loss::none)
          << "frame " << frame << testing::PrintToString(classic::map_of(state));
    }
    classic::run_frame(state, win[frame]);
  }
}

classic::Cave tiny_cave(Random& random) {
  constexpr std::string_view cells = "      ....rrrrdddwwWMsqcaxFZTKt%A&P";
  Map rows{"WWWWW", "W   W", "W   W", "W   W", "WWWWW"};
  for (int place = 0; place < 9; ++place) {
    rows[1 + (place / 3)][1 + (place % 3)] = cells[random.below(cells.size())];
  }
  const int miner = random.below(9);
  const int exit = (miner + random.between(1, 8)) % 9;
  rows[1 + (miner / 3)][1 + (miner % 3)] = '@';
  rows[1 + (exit / 3)][1 + (exit % 3)] = 'X';
  classic::Cave cave = cave_drawn(rows, random.between(1, 2), 1);
  cave.settings.timing.bonus_seconds = 0;
  cave.settings.blasts.after_bomb = Element::space;
  cave.settings.dolls = {random.percent(50), random.percent(50), random.percent(50)};
  return cave;
}

// Tries every input in every frame until the time is up, and merges only states that are equal.
std::optional<Moves> win_by_brute_force(const State& start) {
  struct Line {
    State state;
    Moves moves;
  };
  const Moves commands = moves_in(". l u r d L U R D k");
  std::vector<Line> lines{{start, {}}};
  while (!lines.empty()) {
    std::multimap<std::uint64_t, Line> next;
    for (const Line& line : lines) {
      for (const Command command : commands) {
        State state = line.state;
        classic::run_frame(state, command);
        state.past_leads = {};  // No tiny cave has a chasing boulder, which alone reads them.
        const std::uint64_t hash = classic::hash_of(state);
        const auto [first, last] = next.equal_range(hash);
        if (state.miner_status == MinerStatus::timeout ||
            std::any_of(first, last,
                        [&](const auto& seen) { return seen.second.state == state; })) {
          continue;
        }
        Line& added = next.emplace(hash, Line{std::move(state), line.moves})->second;
        added.moves.push_back(command);
        if (added.state.miner_status == MinerStatus::exited) {
          return added.moves;
        }
      }
    }
    lines.clear();
    for (auto& [hash, line] : next) {
      lines.push_back(std::move(line));
    }
  }
  return std::nullopt;
}

// The same, with two cells and perhaps gravity changed to what later games added.
classic::Cave tiny_later_cave(Random& random) {
  using enum Element;
  constexpr std::array later{key_1,
                             door_1,
                             door_1,
                             door_2,
                             teleporter,
                             dirt_slope_up_left,
                             wall_slope_up_right,
                             square_wall,
                             walled_diamond,
                             hammer,
                             nitro,
                             nut,
                             lava,
                             flying_diamond,
                             skeleton,
                             replicator,
                             biter_left,
                             gravity_switch,
                             launcher,
                             moth_up};
  classic::Cave cave = tiny_cave(random);
  for (int changed = 0; changed < 2; ++changed) {
    const Point at{random.between(1, 3), random.between(1, 3)};
    if ((*cave.map)[at] != miner && (*cave.map)[at] != exit) {
      (*cave.map)[at] = later[random.below(later.size())];
    }
  }
  cave.settings.scoring.skeleton_diamonds = 1;
  cave.settings.gravity.start =
      random.percent(25) ? straight_directions[random.below(4)] : Direction::down;
  return cave;
}

TEST(ClassicLoss, AgreesWithBruteForceInTinyCavesOfLaterElements) {
  Random random(2);
  int lost = 0;
  int won = 0;
  for (int round = 0; round < 80; ++round) {
    const State start = classic::start(tiny_later_cave(random));
    const std::optional<Moves> win = win_by_brute_force(start);
    const bool called_lost =
        solve(start, {.budget = 4'000, .seeks_win = false}).verdict == Verdict::lost;
    ASSERT_FALSE(win && called_lost) << "round " << round;
    expect_never_lost_along(start, win.value_or(Moves{}));
    lost += called_lost ? 1 : 0;
    won += win ? 1 : 0;
  }
  EXPECT_GT(lost, 10);
  EXPECT_GT(won, 10);
}

TEST(ClassicLoss, ADoorSealsTheExitOnlyIfItsKeyCannotBeHad) {
  const Map rows{"WWWWWW", "W@d12X", "WWWWWW"};
  const auto loss_with = [&](Element key) {
    return quick_loss_of(
        classic::start(with(cave_drawn(rows), {{'1', key}, {'2', Element::door_2}})));
  };
  EXPECT_EQ(loss_with(Element::key_2), Loss::none);
  EXPECT_EQ(loss_with(Element::key_1), Loss::exit_sealed);
}

TEST(ClassicLoss, StandsDownForPowersThatOutlastTheirElements) {
  const State sealed = game_drawn({"WWWWW", "W@d.W", "WwwwW", "WWXWW"});
  ASSERT_EQ(quick_loss_of(sealed), Loss::exit_sealed);
  std::array<State, 4> changed{sealed, sealed, sealed, sealed};
  changed[0].hammer.held = true;
  changed[1].board.set_gravity(Direction::left);
  changed[2].gravity.timer = 1;
  changed[3].gravity.suspended = true;
  for (const State& state : changed) {
    EXPECT_NE(solve(state, {.seeks_win = false}).verdict, Verdict::lost);
  }
}

TEST(ClassicLoss, AgreesWithBruteForceInTinyCaves) {
  Random random(1);
  std::map<Verdict, int> verdicts;
  for (int round = 0; round < 150; ++round) {
    const State start = classic::start(tiny_cave(random));
    SCOPED_TRACE(testing::PrintToString(classic::map_of(start)));
    const std::optional<Moves> win = win_by_brute_force(start);
    const Answer answer = solve(start, {.budget = 8'000});
    ++verdicts[answer.verdict];
    ASSERT_EQ(!answer.moves.empty(), win.has_value());
    ASSERT_FALSE(win && answer.verdict == Verdict::lost);
    expect_never_lost_along(start, win.value_or(Moves{}));
  }
  EXPECT_GT(verdicts[Verdict::lost], 60);
  EXPECT_GT(verdicts[Verdict::proven] + verdicts[Verdict::fast], 15);
}

template <typename Visit>
void for_each_cave_in(const std::string& folder, Visit visit) {
  std::set<std::filesystem::path> paths;
  for (const auto& file : std::filesystem::recursive_directory_iterator(folder)) {
    if (file.path().extension() == ".bd") {
      paths.insert(file.path());
    }
  }
  for (const std::filesystem::path& path : paths) {
    const Result<format::Section> root = format::read_cave_file(test::contents_of(path));
    for (const format::CaveEntry& entry : format::caves_in(*root)) {
      SCOPED_TRACE(path.string() + ":" + std::to_string(entry.section->line));
      visit(entry);
    }
  }
}

// While a miner lives, the closure must have foreseen where it is, and which cells have emptied.
void expect_closure_holds(State state, Random& random) {
  const Prospects prospects = prospects_of(state);
  if (!prospects.understood) {
    return;
  }
  const std::vector<May> closure = closure_of(state, prospects);
  const auto yields = yields_of(state.settings, prospects, true);
  std::int64_t most_diamonds = 0;
  for (Spot at = 0; at < state.board.size().area(); ++at) {
    most_diamonds += yields[state.board.element(at)];
  }
  for (int frame = 0; frame < 80 && !classic::has_halted(state); ++frame) {
    classic::run_frame(state, {static_cast<Direction>(random.below(9)), random.percent(20)});
    if (!is_or_hatches_miner(state.board.element(state.lead)) || state.doomed ||
        classic::has_halted(state)) {
      return;
    }
    ASSERT_LE(state.diamonds, most_diamonds);
    for (Spot at = 0; at < state.board.size().area(); ++at) {
      const Element element = state.board.element(at);
      const May needed = (is_or_hatches_miner(element) ? may::miner : 0) |
                         (element == Element::space ? may::space : 0) |
                         (element == Element::diamond ? may::diamond : 0);
      if ((closure[at] & needed) != needed) {
        FAIL() << facts_of(element).name << " in cell " << at << " of frame " << state.frames;
      }
    }
  }
}

void expect_arguments_hold_in(const std::string& folder, Nodes budget) {
  Random random(1);
  int wins = 0;
  for_each_cave_in(folder, [&](const format::CaveEntry& entry) {
    const State start = classic::start(*format::read_any_cave(entry)->classic());
    expect_closure_holds(start, random);
    const Answer answer = solve(start, {.budget = budget});
    wins += answer.moves.empty() ? 0 : 1;
    expect_never_lost_along(start, answer.moves);
  });
  EXPECT_GT(wins, 10);
}

TEST(ClassicLoss, HoldsInCavesThatMixEveryElementAndSetting) {
  expect_arguments_hold_in("data/classic/mixed", 1'500);
}

TEST(ClassicLoss, HoldsInCavesThatMixTheLaterElements) {
  expect_arguments_hold_in("data/classic/later-mixed", 400);
}

void expect_never_lost_in_recorded_wins(std::size_t every) {
  if (!std::filesystem::exists(test::community_folder)) {
    GTEST_SKIP() << "skipped: there is no ../shared/classic";
  }
  int wins = 0;
  for_each_cave_in(test::community_folder + "caves", [&](const format::CaveEntry& entry) {
    for (const format::Section* replay : format::replays_in(*entry.section)) {
      const format::ReplayInfo info = format::read_replay_info(*replay);
      const Result<AnyCave> cave = format::read_any_cave(entry, info.level, info.seed);
      const Result<Moves> moves = format::read_replay(*replay);
      if (cave && moves && check(classic::start(*cave->classic()), *moves).wins()) {
        ++wins;
        expect_never_lost_along(classic::start(*cave->classic()), *moves, every);
      }
    }
  });
  EXPECT_GT(wins, 100);
}

TEST(ClassicLoss, IsNotSaidInEveryHundredthFrameOfTheWinsThatPeopleRecorded) {
  expect_never_lost_in_recorded_wins(100);
}

// This takes over a minute. Run it with --gtest_also_run_disabled_tests after changing an argument.
TEST(ClassicLoss, DISABLED_IsNotSaidInAnyFrameOfTheWinsThatPeopleRecorded) {
  expect_never_lost_in_recorded_wins(1);
}

}  // namespace
}  // namespace rockfall::classic_solver
