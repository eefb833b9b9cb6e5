// Puzzles: what each promises, and the model and grades with which they are set.
#include <gtest/gtest.h>

#include <fstream>
#include <set>
#include <string>

#include "cave/limits.hpp"
#include "generator/puzzle/sketch.hpp"
#include "generator/puzzle/to_cave.hpp"
#include "generator/series.hpp"
#include "rules/engine.hpp"
#include "rules/gravity.hpp"
#include "solver/checker.hpp"
#include "support/bounded.hpp"

namespace rockfall::generator::puzzle {
namespace {

constexpr int plenty = 5'000;

Layout layout_of(const Map& map) {
  Layout layout{.walls = ~Squares{0}};
  for (const Point at : Points({static_cast<int>(map[0].size()), static_cast<int>(map.size())})) {
    const auto if_it_is = [&](char symbol) { return map[at.y][at.x] == symbol ? square(at) : 0; };
    layout.walls ^= square(at) ^ if_it_is('w');
    layout.exit |= if_it_is('X');
    layout.start.boulders |= if_it_is('r');
    layout.start.diamonds |= if_it_is('d');
    layout.start.dirt |= if_it_is('.');
    layout.start.miner |= if_it_is('P');
  }
  layout.start.wanted = count(layout.start.diamonds);
  return layout;
}

Grade graded(const Map& map) {
  const Layout layout = layout_of(map);
  Graph graph;
  if (!graph.explore(layout, EdgeKind::change, plenty)) {
    ADD_FAILURE() << "no win";
    return {};
  }
  return grade_of(layout, graph);
}

void expect_a_puzzle(const Dealt& dealt) {
  const Cave& cave = dealt.cave;
  SCOPED_TRACE(cave.name);
  EXPECT_EQ(cave.rules, Rules::rockfall);
  EXPECT_LE(std::max(cave.cells.width(), cave.cells.height()), 10);
  const Map reach = test::within_reach(map_of(cave.cells));
  EXPECT_TRUE(test::count_of(reach, "X") == 0 || test::count_of(reach, "d") < cave.quota);

  rules::State state = rules::start(cave);
  EXPECT_EQ(solver::check_proof(state, dealt.proof), solver::Flaw::none);
  Events events;
  for (const Command command : dealt.proof) {
    ASSERT_TRUE(command.direction == Direction::none || rules::rocks_at_rest(state.cells));
    rules::advance(state, command, events);
  }
}

// One test, so that the puzzles are dealt once.
TEST(Puzzles, KeepTheirPromisesGetHarderAndAreTheOnesOnRecord) {
  std::ifstream record("data/puzzle-fingerprints.txt");
  std::set<Ideas> kinds;
  std::vector<Grade> grades;
  for (CaveNumber number = 1; number <= survey::puzzles_catalogued; ++number) {
    Designer designer(number);
    ASSERT_TRUE(test::finishes_within(2'000'000, [&] {
      designer.advance();
      return designer.dealt().has_value();
    })) << number;
    const Dealt dealt = designer.dealt().value_or(Dealt{});
    expect_a_puzzle(dealt);
    std::string line;
    std::getline(record, line);
    EXPECT_EQ(survey::fingerprint_of(dealt.cave), line);
    grades.push_back(designer.grade());
    kinds.insert(designer.grade().needed);
  }
  EXPECT_EQ(grades[0].needed, idea::push);
  EXPECT_EQ(grades[1].needed, idea::undermine);
  EXPECT_GE(kinds.size(), 12U);
  for (CaveNumber number = 16; number <= hardest_puzzle; ++number) {
    EXPECT_GE(count(grades[number - 1].needed), 3) << number;
    EXPECT_GE(grades[number - 1].forks, 4) << number;
  }
}

TEST(Puzzles, TheLastIsOneTooHoweverTheWorkIsSliced) {
  const CaveId last{Mode::puzzle, limits::cave_number};
  Dealer dealer(last);
  const auto run_slice = [&] { return dealer.run(250); };
  EXPECT_FALSE(test::finishes_within(20, run_slice));
  ASSERT_TRUE(test::finishes_within(10'000, run_slice));
  expect_a_puzzle(dealer.dealt());
  EXPECT_EQ(dealer.dealt(), generate(last));
}

TEST(PuzzleModel, AgreesWithTheEngineOnRandomWalks) {
  Random random(1);
  int blasts = 0;
  int rolls = 0;
  for (int round = 0; round < 6'000; ++round) {
    const std::optional<Layout> layout = sketch(brief_of(random.between(9, 30)), random);
    if (!layout) {
      continue;
    }
    Layout reached = *layout;
    std::vector<Edge> path;
    for (int tries = 0; tries < 25; ++tries) {
      const Direction way = straight_directions[random.below(4)];
      Position next = reached.start;
      const MoveResult result = play(reached, next, way);
      if (result == MoveResult::plain || result == MoveResult::rolled) {
        path.push_back({.way = way, .ideas = next.shaft != reached.start.shaft ? idea::blast : 0});
        rolls += result == MoveResult::rolled ? 1 : 0;
        reached.start = next;
      }
    }
    if (reached.start.boulders == layout->start.boulders || reached.start.shaft != 0) {
      continue;
    }
    blasts += layout->start.shaft != 0 ? 1 : 0;
    const Cave cave = cave_of(*layout, 1);
    rules::State state = rules::start(cave);
    Events events;
    for (const Command command : moves_along(cave, path)) {
      rules::advance(state, command, events);
    }
    for (int tick = 0; tick < 100 && !rules::rocks_at_rest(state.cells); ++tick) {
      rules::run_tick(state, events);
    }
    ASSERT_EQ(map_of(state.cells), map_of(cave_of(reached, 1).cells)) << round;
  }
  EXPECT_GT(blasts, 0);
  EXPECT_GT(rolls, 10);
}

TEST(PuzzleGrade, AnIdeaIsNeededOnlyIfNoWinAvoidsIt) {
  const Grade two_pushes = graded({"Pr  ", "wwXw"});
  EXPECT_EQ(two_pushes.needed, idea::push);
  EXPECT_EQ(two_pushes.shifts, 1);
  EXPECT_EQ(graded({"Pr  ", " wXw", "   w"}).needed, 0U);
}

TEST(PuzzleGrade, ABoulderThatDropsOutOfTheWayIsUndermining) {
  EXPECT_EQ(graded({" rX", "P.w", "w w"}).needed, idea::undermine);
}

TEST(PuzzleGrade, ADiamondThatMustWaitIsBait) {
  // The diamond on the right is two moves away, and has to be left for last.
  const Grade grade = graded({"w  ww  ",  //
                              "   w   ",  //
                              " wr rwX",  //
                              " ..rrr ",  //
                              "w  r.dw",  //
                              "wwdwPww"});
  EXPECT_EQ(grade.needed & idea::bait, idea::bait);
  EXPECT_EQ(grade.lures, 1);
}

TEST(PuzzleSearch, FindsTheFewestMovesOrSaysThatThereAreNone) {
  Graph graph;
  ASSERT_TRUE(graph.explore(layout_of({"Pr  ", " wXw", "   w"}), EdgeKind::move, plenty));
  EXPECT_EQ(graph.shortest_win().size(), 3U);
  EXPECT_FALSE(graph.explore(layout_of({"Prr ", "wwXw"}), EdgeKind::move, plenty));
}

}  // namespace
}  // namespace rockfall::generator::puzzle
