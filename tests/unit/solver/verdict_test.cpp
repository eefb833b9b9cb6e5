#include <gtest/gtest.h>

#include <map>

#include "format/cave_file.hpp"
#include "solver/checker.hpp"
#include "solver/solver.hpp"
#include "solver/tiny_caves.hpp"
#include "support/bounded.hpp"
#include "support/caves.hpp"
#include "support/files.hpp"

namespace rockfall::solver {
namespace {

using test::state_of;

// Whether the moves are what the verdict says that they are.
bool bears_out(const rules::State& from, Verdict verdict, const Moves& moves) {
  if (verdict == Verdict::proven) {
    return check_proof(from, moves) == Flaw::none;
  }
  return verdict == Verdict::fast ? check_fast(from, moves) == Flaw::none : moves.empty();
}

TEST(Verdicts, EachPuzzleGetsTheOneInItsRemark) {
  const format::Section root = *format::read_cave_file(test::contents_of("data/puzzles.bd"));
  const std::vector<format::CaveEntry> entries = format::caves_in(root);
  ASSERT_EQ(entries.size(), 8U);
  for (const format::CaveEntry& entry : entries) {
    const Cave cave = *format::read_cave(*entry.section);
    SCOPED_TRACE(cave.name);
    const std::string_view remark = entry.section->value("Remark").value();
    const rules::State from = rules::start(cave);
    const Answer answer = solve(from);
    EXPECT_EQ(name_of(answer.verdict), remark.substr(0, remark.find(':')));
    EXPECT_TRUE(bears_out(from, answer.verdict, answer.moves));
    for (const format::Section* replay : format::replays_in(*entry.section)) {
      const Moves moves = *format::read_replay(*replay);
      EXPECT_EQ(check_fast(from, moves), Flaw::none);
      EXPECT_EQ(check_proof(from, moves) == Flaw::none, remark.starts_with("proven"));
    }
  }
}

TEST(Verdicts, ATinyPositionIsLostExactlyWhenBruteForceCannotWin) {
  Random random(3);
  std::map<Verdict, int> counts;
  constexpr int wanted = 2000;
  int searched = 0;
  for (int round = 0; round < 20 * wanted && searched < wanted; ++round) {
    const rules::State from = test::tiny_position(random);
    const Answer answer = solve(from);
    if (answer.verdict == Verdict::lost && answer.loss != Loss::every_way_fails) {
      continue;  // Those that need no search have a test of their own.
    }
    ++searched;
    ++counts[answer.verdict];
    ASSERT_NE(answer.verdict, Verdict::unknown) << test::describe(from);
    ASSERT_TRUE(bears_out(from, answer.verdict, answer.moves)) << test::describe(from);
    ASSERT_EQ(answer.verdict != Verdict::lost, test::can_be_won(from)) << test::describe(from);
  }
  EXPECT_EQ(searched, wanted);
  for (const Verdict verdict : {Verdict::proven, Verdict::fast, Verdict::lost}) {
    EXPECT_GT(counts[verdict], 200) << name_of(verdict);
  }
}

TEST(Verdicts, ASearchForAProofAloneNeverSaysLost) {
  const rules::State sealed = state_of({"PdwX"});
  EXPECT_EQ(solve(sealed).verdict, Verdict::lost);
  EXPECT_EQ(solve(sealed, {.goal = Goal::proof_only}).verdict, Verdict::unknown);
  EXPECT_EQ(solve(state_of({"PdX"}), {.goal = Goal::proof_only}).verdict, Verdict::proven);
}

TEST(Verdicts, AFireflyThatLivesOnInDashLeavesNoProof) {
  const Map map{"PdXWQ"};
  EXPECT_EQ(solve(state_of(map, Rules::dash)).verdict, Verdict::fast);
  EXPECT_EQ(solve(state_of(map, Rules::rockfall)).verdict, Verdict::proven);
}

Goal any_goal(Random& random) {
  return random.percent(30) ? Goal::proof_only : Goal::verdict;
}

TEST(Verdicts, SlicingChangesNothing) {
  Random random(4);
  for (int round = 0; round < 300; ++round) {
    const rules::State from = test::tiny_position(random);
    const Options options{.budget = random.percent(50) ? random.between(1, 300) : default_budget,
                          .goal = any_goal(random),
                          .patience = random.percent(30) ? 20 : 0};
    Solver solver(from, options);
    const auto run_slice = [&] { return solver.run(random.between(1, 20)); };
    ASSERT_TRUE(test::finishes_within(100'000, run_slice)) << test::describe(from);
    ASSERT_EQ(solver.answer(), solve(from, options)) << test::describe(from);
    ASSERT_TRUE(solver.run(1));
    ASSERT_EQ(solver.answer(), solve(from, options)) << test::describe(from);
  }
}

TEST(Verdicts, ASmallBudgetIsKeptAndGivesNoFalseAnswer) {
  Random random(5);
  int unknown = 0;
  for (int round = 0; round < 1000; ++round) {
    const rules::State from = test::tiny_position(random);
    const Nodes budget = random.between(1, 60);
    const Answer answer = solve(
        from, {.budget = budget, .goal = any_goal(random), .patience = random.percent(30) ? 5 : 0});
    ASSERT_LE(answer.nodes, budget) << test::describe(from);
    ASSERT_TRUE(bears_out(from, answer.verdict, answer.moves)) << test::describe(from);
    ASSERT_FALSE(answer.loss == Loss::every_way_fails && test::can_be_won(from))
        << test::describe(from);
    unknown += answer.verdict == Verdict::unknown ? 1 : 0;
  }
  EXPECT_GT(unknown, 50);
}

// A field of dirt, with the way out in its far corner.
rules::State field(Size size) {
  Map map(size.height, std::string(size.width, '.'));
  map.back().replace(size.width - 3, 3, "PdX");
  return state_of(map);
}

TEST(Verdicts, TheFarCornerOfTheLargestSearchedCaveIsInReach) {
  EXPECT_EQ(solve(field({64, 64})).verdict, Verdict::proven);
}

TEST(Verdicts, ALargerCaveIsNeverWronglyLost) {
  for (const Size size : {Size{65, 3}, Size{3, 65}, Size{256, 256}}) {
    const Answer answer = solve(field(size));
    EXPECT_NE(answer.verdict, Verdict::lost);
    EXPECT_TRUE(bears_out(field(size), answer.verdict, answer.moves));
  }
}

TEST(Verdicts, ACaveThatHasEndedNeedsNoSearch) {
  rules::State won = state_of({"PX"}, Rules::dash, 0);
  rules::State dead = won;
  rules::State late = won;
  test::play(won, {{Direction::right}});
  test::play(dead, {{.give_up = true}});
  test::play(late, Moves(late.deadline));
  const Answer ended{.verdict = Verdict::lost, .loss = Loss::ended};
  EXPECT_EQ(solve(won), Answer{.verdict = Verdict::proven});
  EXPECT_EQ(solve(dead), ended);
  EXPECT_EQ(solve(late), ended);
}

}  // namespace
}  // namespace rockfall::solver
