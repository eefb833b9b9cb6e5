// What the miner's move does to each thing that it meets.
#include <gtest/gtest.h>

#include "pictures.hpp"

namespace rockfall::test {
namespace {

// clang-format off

TEST(Move, GoesOneCellInEachDirection) {
  EXPECT_EQ(after_moves("ld", {"   ",
                               " P ",
                               "   "}),
                          (Map{"   ",
                               "   ",
                               "P  "}));
  EXPECT_EQ(after_moves("ru", {"   ",
                               " P ",
                               "   "}),
                          (Map{"  P",
                               "   ",
                               "   "}));
}

TEST(Move, DigsDirtAndLeavesSpace) {
  EXPECT_EQ(after_moves("rrd", {"P..",
                                "..."}),
                           (Map{"   ",
                                "..P"}));
}

TEST(Move, CollectsDiamondsFallingOrNot) {
  for (const Rules mode : {Rules::dash, Rules::rockfall}) {
    rules::State state = state_of({"PdD"}, mode);
    play_steps(state, "rr");
    EXPECT_EQ(picture_of(state), Map{"  P"});
    EXPECT_EQ(state.diamonds, 2);
  }
}

TEST(Move, StopsAtWallSteelAndTheEdge) {
  for (const char* way : {"l", "u", "r", "d"}) {
    EXPECT_EQ(after_moves(way, {"wPW"}), Map{"wPW"}) << way;
  }
}

TEST(Move, IntoAFireflyIsFatal) {
  rules::State state = state_of({"PO "});
  play_steps(state, "r");
  EXPECT_EQ(state.outcome, Outcome::dead);
  EXPECT_EQ(state.killer, (Killer{Thing::firefly, {1, 0}}));
}

TEST(Move, IgnoresDiagonalsAndFire) {
  rules::State state = state_of({"P.",
                                 ".."});
  play(state, {{.direction = Direction::down_right}, {.fire = true}});
  EXPECT_EQ(picture_of(state), (Map{"P.",
                                    ".."}));
}

TEST(Push, MovesABoulderEitherWayAndLeavesItResting) {
  EXPECT_EQ(after_moves("r", {"Pr "}),
                         (Map{" Pr"}));
  EXPECT_EQ(after_moves("l", {" rP"}),
                         (Map{"rP "}));
}

TEST(Push, UpwardsFailsThoughThereIsRoom) {
  EXPECT_EQ(after_moves("u", {" ",
                              "r",
                              "P"}),
                         (Map{" ",
                              "r",
                              "P"}));
}

TEST(Push, DownwardsFailsThoughThereIsRoom) {
  EXPECT_EQ(after_moves("d", {"P",
                              "r",
                              " "}),
                         (Map{"P",
                              "r",
                              " "}));
}

TEST(Push, OfTwoBouldersFailsThoughThereIsRoom) {
  EXPECT_EQ(after_moves("r", {"Prr  "}),
                         (Map{"Prr  "}));
  EXPECT_EQ(after_moves("l", {"  rrP"}),
                         (Map{"  rrP"}));
}

TEST(Push, OfAFallingBoulderFails) {
  EXPECT_EQ(after_moves("r", {"PR "}),
                         (Map{"PR "}));
}

TEST(Push, NeedsSpaceBeyond) {
  for (const char* row : {"Pr.", "Prd", "Prw", "PrW", "PrX", "PrQ", "Pr"}) {
    EXPECT_EQ(after_moves("r", {row}), Map{row});
  }
}

TEST(Push, OverAHoleLeavesTheFallToTheNextTick) {
  rules::State state = state_of({"Pr ",
                                 ".. "});
  play_steps(state, "r");
  EXPECT_EQ(picture_of(state), (Map{" Pr",
                                    ".. "}));
  run_ticks(state, 1);
  EXPECT_EQ(picture_of(state), (Map{" P ",
                                    "..R"}));
}

TEST(Push, OntoAFireflyDoesNotHitIt) {
  rules::State state = state_of({"Pr ",
                                 "..Q"});
  play_steps(state, "r");
  run_ticks(state, 1);
  EXPECT_EQ(picture_of(state), (Map{" Pr",
                                    "..o"}));
}

TEST(Exit, IsShutBelowTheQuota) {
  rules::State state = state_of({"PdX"}, Rules::dash, 2);
  play_steps(state, "rr");
  EXPECT_EQ(picture_of(state), (Map{" PX"}));
  EXPECT_EQ(state.outcome, Outcome::playing);
  EXPECT_FALSE(status_of(state).exit_open);
}

TEST(Exit, OpensAtTheQuotaAndWinsWhenEntered) {
  rules::State state = state_of({"PddX"}, Rules::dash, 2);
  play_steps(state, "rr");
  EXPECT_TRUE(status_of(state).exit_open);
  EXPECT_EQ(state.outcome, Outcome::playing);
  play_steps(state, "r");
  EXPECT_EQ(state.outcome, Outcome::won);
}

TEST(Exit, StaysOpenBeyondTheQuota) {
  rules::State state = state_of({"PddX"}, Rules::dash, 1);
  play_steps(state, "rrr");
  EXPECT_EQ(state.outcome, Outcome::won);
}

TEST(Exit, IsOpenFromTheStartWithNoQuota) {
  rules::State state = state_of({"PX"}, Rules::dash, 0);
  play_steps(state, "r");
  EXPECT_EQ(state.outcome, Outcome::won);
}

TEST(Exit, IsOpenedByACaughtDiamondInTimeForThatStepsMove) {
  rules::State state = state_of({"D.",
                                 "PX"}, Rules::dash, 1);
  play_steps(state, "........r");
  EXPECT_EQ(state.outcome, Outcome::won);
}

// clang-format on

}  // namespace
}  // namespace rockfall::test
