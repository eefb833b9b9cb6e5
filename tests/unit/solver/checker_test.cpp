#include "solver/checker.hpp"

#include <gtest/gtest.h>

#include <map>

#include "format/moves.hpp"
#include "solver/tiny_caves.hpp"
#include "support/caves.hpp"

namespace rockfall::solver {
namespace {

using test::state_of;

Moves moves_of(std::string_view text) {
  return *format::read_moves(text);
}

Flaw flaw_of(const rules::State& from, std::string_view text) {
  return check_proof(from, moves_of(text));
}

TEST(Checker, MovesAreTwelveStepsApartAndFromTheStart) {
  const rules::State corridor = state_of({"PdX"});
  EXPECT_EQ(flaw_of(corridor, ".11 r .11 r"), Flaw::none);
  EXPECT_EQ(flaw_of(corridor, ".10 r .12 r"), Flaw::too_close);
  EXPECT_EQ(flaw_of(corridor, ".12 r .10 r"), Flaw::too_close);
}

TEST(Checker, FastMovesAreSixStepsApartAndMayStartAtOnce) {
  const rules::State corridor = state_of({"PdX"});
  EXPECT_EQ(check_fast(corridor, moves_of("r .5 r")), Flaw::none);
  EXPECT_EQ(check_fast(corridor, moves_of("r .4 r")), Flaw::too_close);
  EXPECT_EQ(check_fast(corridor, moves_of("r .5 l")), Flaw::does_not_win);
}

TEST(Checker, TheMovesMustWin) {
  EXPECT_EQ(flaw_of(state_of({"PdX"}), ""), Flaw::does_not_win);
  EXPECT_EQ(flaw_of(state_of({"PdX"}), ".11 r .40"), Flaw::does_not_win);
  EXPECT_EQ(flaw_of(state_of({"P.X"}), ".11 r .11 r"), Flaw::does_not_win);
}

TEST(Checker, OnlyStraightMovesCount) {
  for (const Command odd :
       {moves_of("ur").at(0), moves_of("R").at(0), moves_of("F").at(0), Command{.give_up = true}}) {
    Moves moves = moves_of(".23 r .11 r");
    moves[11] = odd;
    EXPECT_EQ(check_proof(state_of({"PdX"}), moves), Flaw::not_a_move);
    EXPECT_EQ(check_fast(state_of({"PdX"}), moves), Flaw::not_a_move);
  }
}

TEST(Checker, AWinAsWrittenComesWithinTwoThirdsOfTheClock) {
  const rules::State door = state_of({"PX"}, Rules::dash, 0);
  EXPECT_EQ(flaw_of(door, ".1199 r"), Flaw::none);
  EXPECT_EQ(flaw_of(door, ".1200 r"), Flaw::too_slow);
}

TEST(Checker, FromMidGameALateWinMustStillBeInTime) {
  rules::State door = state_of({"PX"}, Rules::dash, 0);
  test::play(door, Moves(1700));
  EXPECT_EQ(flaw_of(door, ".96 r"), Flaw::none);
  EXPECT_EQ(flaw_of(door, ".97 r"), Flaw::fails_with_jitter);
  EXPECT_EQ(flaw_of(door, ".100 r"), Flaw::does_not_win);
}

TEST(Checker, DashIsJudgedAtRestAfterTheTickOfThatStep) {
  // The boulder falls on step 9, and the tick of step 18 finds it landed.
  const Map map{"PXr", "WW "};
  EXPECT_EQ(flaw_of(state_of(map, Rules::dash, 0), ".16 r"), Flaw::not_at_rest);
  EXPECT_EQ(flaw_of(state_of(map, Rules::dash, 0), ".17 r"), Flaw::none);
  EXPECT_EQ(flaw_of(state_of(map, Rules::rockfall, 0), ".16 r"), Flaw::none);
}

TEST(Checker, EvenAWalledInFireflyIsNeverAtRest) {
  EXPECT_EQ(flaw_of(state_of({"PXQ"}, Rules::dash, 0), ".11 r"), Flaw::not_at_rest);
}

TEST(Checker, AMoveThatMustBeatABoulderNeedsThreeStepsToSpare) {
  // The boulder strikes on step 27.
  const rules::State shaft = state_of({"rW", " W", " W", "PX"}, Rules::rockfall, 0);
  EXPECT_EQ(flaw_of(shaft, ".22 r"), Flaw::none);
  EXPECT_EQ(flaw_of(shaft, ".23 r"), Flaw::fails_with_jitter);
}

TEST(Checker, AJitterMayWinOnAnEarlierOrALaterMove) {
  // The boulder is out of the way from step 27.
  const rules::State from = state_of({"WrW", "W W", "P X", "W W"}, Rules::rockfall, 0);
  EXPECT_EQ(flaw_of(from, ".26 r .11 r"), Flaw::fails_with_jitter);
  EXPECT_EQ(flaw_of(from, ".26 r .11 r .11 r"), Flaw::none);
  EXPECT_EQ(flaw_of(from, ".25 r .11 r .11 r"), Flaw::none);
}

// Plays out each of the 7^n ways to shift the moves from `first` on.
bool every_shift_wins(const rules::State& from, const Moves& written, Moves& shifted,
                      std::size_t first) {
  while (first < written.size() && written[first] == Command{}) {
    ++first;
  }
  if (first == written.size()) {
    rules::State state = from;
    test::play(state, shifted);
    return state.outcome == Outcome::won;
  }
  for (std::size_t at = first - 3; at <= first + 3; ++at) {
    shifted[at] = written[first];
    const bool wins = every_shift_wins(from, written, shifted, first + 1);
    shifted[at] = {};
    if (!wins) {
      return false;
    }
  }
  return true;
}

Moves random_moves(Random& random) {
  Moves moves;
  for (int left = random.between(2, 3); left > 0; --left) {
    moves.resize(moves.size() + random.between(11, 16));
    moves.push_back({straight_directions[random.below(4)]});
  }
  return moves;
}

TEST(Checker, AgreesWithPlayingEveryShiftHoweverItIsSliced) {
  Random random(1);
  std::map<Flaw, int> counts;
  for (int round = 0; round < 2'000'000 && counts[Flaw::fails_with_jitter] < 50; ++round) {
    const rules::State from = test::tiny_position(random);
    if (!from.exit_open() || distance(from.miner, find_cell(from.cells, Cell::exit).value()) > 3) {
      continue;
    }
    const Moves moves = random_moves(random);
    const Flaw flaw = check_proof(from, moves);
    if (flaw != Flaw::none && flaw != Flaw::fails_with_jitter) {
      continue;
    }
    ++counts[flaw];
    Moves shifted(moves.size() + 3);
    ASSERT_EQ(flaw == Flaw::none, every_shift_wins(from, moves, shifted, 0))
        << format::write_moves(moves) << " in " << test::describe(from);

    Checker checker(from, moves);
    std::optional<Flaw> sliced = checker.run(1);
    ASSERT_FALSE(sliced);
    for (int slices = 0; slices < 10'000 && !sliced; ++slices) {
      sliced = checker.run(random.between(1, 5));
    }
    ASSERT_EQ(sliced, flaw);
  }
  EXPECT_EQ(counts[Flaw::fails_with_jitter], 50);
  EXPECT_GT(counts[Flaw::none], 50);
}

}  // namespace
}  // namespace rockfall::solver
