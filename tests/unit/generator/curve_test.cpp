// The bots, and how often they win the caves that are dealt.
#include "survey/curve.hpp"

#include <gtest/gtest.h>

#include "generator/series.hpp"
#include "support/caves.hpp"
#include "survey/bots.hpp"
#include "survey/positions.hpp"

namespace rockfall::survey {
namespace {

Tally tally_of(Mode mode, CaveNumber first, CaveNumber last) {
  Tally tally;
  for (CaveNumber number = first; number <= last; ++number) {
    tally.add(test::deals(mode)[number - 1]);
  }
  return tally;
}

TEST(Bots, OnlyTheCarefulOneGoesRoundAFatalStep) {
  // clang-format off
  const Cave cave = test::cave_of({"wrwww",
                                   "wP..X",
                                   "w.w.w",
                                   "w.w.w",
                                   "wd..w"});
  // clang-format on
  EXPECT_EQ(play(Bot::hasty, test::cave_of({"Pd.X"})).outcome, Outcome::won);
  EXPECT_EQ(play(Bot::hasty, cave).outcome, Outcome::dead);
  EXPECT_EQ(play(Bot::careful, cave).outcome, Outcome::won);
}

TEST(Bots, StopWhenTheySeeNoWayOn) {
  for (const Bot bot : {Bot::hasty, Bot::careful}) {
    const rules::State end = play(bot, test::cave_of({"PdwX"}));
    EXPECT_EQ(end.outcome, Outcome::playing);
    EXPECT_EQ(end.diamonds, 1);
  }
}

TEST(Curve, CarefulBotWinsNearlyAllOfTheFirstCaves) {
  for (const Mode mode : arcade_modes) {
    EXPECT_GE(tally_of(mode, 1, 5).careful_wins, 4) << title_of(mode);
  }
}

TEST(Curve, FromCave15OnItWinsUnderHalfInDash) {
  const Tally late = tally_of(Mode::dash, 15, 74);
  EXPECT_LT(late.careful_wins * 2, late.caves);
  EXPECT_LT(late.hasty_wins, late.careful_wins);
}

TEST(Curve, FromCave15OnItWinsUnderAQuarterInRockfallAndProofsMeetFireflies) {
  const Tally late = tally_of(Mode::rockfall, 15, 74);
  EXPECT_LT(late.careful_wins * 4, late.caves);
  EXPECT_LT(late.hasty_wins, late.careful_wins);
  EXPECT_GT(late.fireflies_met * 10, late.caves * 9);
}

TEST(Curve, AFireflyThatIsWalledOffIsNotMet) {
  const Moves proof{{.direction = Direction::right}, {.direction = Direction::right}};
  EXPECT_FALSE(proof_meets_a_firefly({test::cave_of({"PdXwQ "}), proof}));
}

TEST(SloppyPositions, AreMidGameAndFollowFromTheirMoves) {
  for (const Position& position : sloppy_positions(Mode::dash, 20)) {
    rules::State state = rules::start(position.cave);
    test::play(state, position.moves);
    EXPECT_EQ(state, position.state);
    EXPECT_EQ(state.outcome, Outcome::playing);
    EXPECT_GT(state.steps, 0);
  }
}

}  // namespace
}  // namespace rockfall::survey
