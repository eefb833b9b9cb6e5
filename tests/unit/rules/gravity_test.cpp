// What one tick does to boulders and diamonds.
#include <gtest/gtest.h>

#include "pictures.hpp"

namespace rockfall::test {
namespace {

// clang-format off

TEST(Gravity, RoundThingsFallOneCellATick) {
  EXPECT_EQ(after_one_tick({"rd",
                            "  ",
                            "  "}),
                       (Map{"  ",
                            "RD",
                            "  "}));
}

TEST(Gravity, NothingElseFalls) {
  EXPECT_EQ(after_one_tick({".wWXP",
                            "     "}),
                       (Map{".wWXP",
                            "     "}));
}

TEST(Gravity, OutsideTheGridIsSteel) {
  EXPECT_EQ(after_one_tick({"r",
                            "R"}),
                       (Map{"r",
                            "r"}));
}

TEST(Gravity, AStackFallsAsOne) {
  EXPECT_EQ(after_one_tick({"r",
                            "d",
                            "r",
                            " ",
                            " "}),
                       (Map{" ",
                            "R",
                            "D",
                            "R",
                            " "}));
}

TEST(Gravity, FallingEndsOnWhatIsNotRoundWithoutRollingOff) {
  EXPECT_EQ(after_one_tick({" R D R D ",
                            " . w W X "}),
                       (Map{" r d r d ",
                            " . w W X "}));
}

TEST(Gravity, BoulderRollsOffAnotherWithoutFallingInTheSameTick) {
  EXPECT_EQ(after_one_tick({"Wr W",
                            "Wr W"}),
                       (Map{"W RW",
                            "Wr W"}));
}

TEST(Gravity, RollingPrefersTheLeft) {
  EXPECT_EQ(after_one_tick({" r ",
                            " r "}),
                       (Map{"R  ",
                            " r "}));
}

TEST(Gravity, BouldersAndDiamondsRollOffEachOther) {
  EXPECT_EQ(after_one_tick({" rW dW d",
                            " dW rW d"}),
                       (Map{"R WD WD ",
                            " dW rW d"}));
}

TEST(Gravity, AFallingBoulderRollsOnWithoutStopping) {
  EXPECT_EQ(after_one_tick({" R",
                            " r"}),
                       (Map{"R ",
                            " r"}));
}

TEST(Gravity, RollingNeedsSpaceBeside) {
  EXPECT_EQ(after_one_tick({".r.",
                            " r "}),
                       (Map{".r.",
                            " r "}));
}

TEST(Gravity, RollingNeedsSpaceBelowThat) {
  EXPECT_EQ(after_one_tick({" r ",
                            ".r."}),
                       (Map{" r ",
                            ".r."}));
}

TEST(Gravity, NothingRollsIntoTheMinerOrOverItsHead) {
  EXPECT_EQ(after_one_tick({"Pr",
                            " r"}),
                       (Map{"Pr",
                            " r"}));
  EXPECT_EQ(after_one_tick({" r",
                            "Pr"}),
                       (Map{" r",
                            "Pr"}));
}

TEST(Gravity, TheLeftOfTwoBouldersGetsTheGapBetweenThem) {
  EXPECT_EQ(after_one_tick({"r r",
                            "r r"}),
                       (Map{" Rr",
                            "r r"}));
}

TEST(Gravity, ABoulderThatRolledTakesTheCellBeforeOneFromAbove) {
  EXPECT_EQ(after_one_tick({"Wr",
                            "r ",
                            "r "}),
                       (Map{"Wr",
                            " R",
                            "r "}));
}

TEST(Gravity, TheMovedGuardSkipsOnlyTheCellRolledInto) {
  EXPECT_EQ(after_one_tick({"r r",
                            "r  "}),
                       (Map{" R ",
                            "r R"}));
}

TEST(Gravity, ABoulderRollsOffOneThatIsStillFalling) {
  EXPECT_EQ(after_one_tick({"Wr ",
                            "r  ",
                            "r W"}),
                       (Map{"W R",
                            " R ",
                            "r W"}));
}

TEST(Crushing, AFallingBoulderKills) {
  for (const Rules mode : {Rules::dash, Rules::rockfall}) {
    rules::State state = state_of({"r",
                                   " ",
                                   "P"}, mode);
    run_ticks(state, 1);
    EXPECT_EQ(state.outcome, Outcome::playing);
    run_ticks(state, 1);
    EXPECT_EQ(state.outcome, Outcome::dead);
    EXPECT_EQ(state.killer, (Killer{Thing::boulder, {0, 1}}));
  }
}

TEST(Crushing, ARestingBoulderIsHarmlessAndTheMinerLeavesUnharmed) {
  rules::State state = state_of({" r ",
                                 " P ",
                                 " . "});
  wait_steps(state, 100);
  EXPECT_EQ(picture_of(state), (Map{" r ",
                                    " P ",
                                    " . "}));
  play_steps(state, "r");
  wait_steps(state, 100);
  EXPECT_EQ(picture_of(state), (Map{"   ",
                                    " rP",
                                    " . "}));
  EXPECT_EQ(state.outcome, Outcome::playing);
}

TEST(Crushing, SteppingDownFromUnderABoulderAndStoppingIsFatal) {
  rules::State state = state_of({".r.",
                                 ".P.",
                                 "..."});
  play_steps(state, "d");
  wait_steps(state, 100);
  EXPECT_EQ(picture_of(state), (Map{". .",
                                    ".r.",
                                    ".P."}));
  EXPECT_EQ(state.outcome, Outcome::dead);
}

TEST(Crushing, ASidestepEscapesABoulderThatIsAlreadyFalling) {
  rules::State state = state_of({".R.",
                                 ".P.",
                                 "..."});
  play_steps(state, "l");
  wait_steps(state, 100);
  EXPECT_EQ(picture_of(state), (Map{". .",
                                    "Pr.",
                                    "..."}));
  EXPECT_EQ(state.outcome, Outcome::playing);
}

TEST(Crushing, AFallingDiamondIsCaughtInDash) {
  rules::State state = state_of({"D",
                                 "P"}, Rules::dash);
  run_ticks(state, 1);
  EXPECT_EQ(picture_of(state), (Map{" ",
                                    "P"}));
  EXPECT_EQ(state.outcome, Outcome::playing);
  EXPECT_EQ(state.diamonds, 1);
}

TEST(Crushing, AFallingDiamondKillsInRockfall) {
  rules::State state = state_of({"D",
                                 "P"}, Rules::rockfall);
  run_ticks(state, 1);
  EXPECT_EQ(state.outcome, Outcome::dead);
  EXPECT_EQ(state.killer, (Killer{Thing::diamond, {0, 0}}));
  EXPECT_EQ(state.diamonds, 0);
}

TEST(Crushing, ARestingDiamondIsNeitherCaughtNorDeadly) {
  for (const Rules mode : {Rules::dash, Rules::rockfall}) {
    rules::State state = state_of({"d",
                                   "P"}, mode);
    run_ticks(state, 3);
    EXPECT_EQ(state.outcome, Outcome::playing);
    EXPECT_EQ(state.diamonds, 0);
  }
}

TEST(Crushing, ABoulderRidingACaughtDiamondKillsATickLater) {
  rules::State state = state_of({"R",
                                 "D",
                                 "P"}, Rules::dash);
  run_ticks(state, 1);
  EXPECT_EQ(picture_of(state), (Map{" ",
                                    "R",
                                    "P"}));
  EXPECT_EQ(state.outcome, Outcome::playing);
  run_ticks(state, 1);
  EXPECT_EQ(state.outcome, Outcome::dead);
}

// clang-format on

}  // namespace
}  // namespace rockfall::test
