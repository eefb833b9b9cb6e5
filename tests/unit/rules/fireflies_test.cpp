// Fireflies and their blasts. `Q`, `o`, `O` and `q` face left, up, right and down.
#include <gtest/gtest.h>

#include "pictures.hpp"

namespace rockfall::test {
namespace {

// clang-format off

TEST(Firefly, TurnsLeftAndMovesWhenItCan) {
  EXPECT_EQ(after_one_tick({"   W   W   W   ",
                            " Q W o W O W q ",
                            "   W   W   W   "}),
                       (Map{"   W   W o W   ",
                            "   WQ  W   W  O",
                            " q W   W   W   "}));
}

TEST(Firefly, GoesAheadAlongAWallOnItsLeft) {
  EXPECT_EQ(after_one_tick({"www",
                            " O ",
                            "   "}),
                       (Map{"www",
                            "  O",
                            "   "}));
}

TEST(Firefly, TurnsRightAndStaysInACorner) {
  EXPECT_EQ(after_one_tick({"www",
                            " Ow",
                            "   "}),
                       (Map{"www",
                            " qw",
                            "   "}));
}

TEST(Firefly, EntersNothingButSpace) {
  EXPECT_EQ(after_one_tick({".Q.oXOwqrQdQ"}),
                       (Map{".o.OXqwQrodo"}));
}

TEST(Firefly, CirclesAPillarInEightTicks) {
  EXPECT_EQ(after_ticks(3, {" Q ",
                            " w ",
                            "   "}),
                       (Map{"   ",
                            " w ",
                            "q  "}));
  EXPECT_EQ(after_ticks(8, {" Q ",
                            " w ",
                            "   "}),
                       (Map{" Q ",
                            " w ",
                            "   "}));
}

TEST(Firefly, MovesOnceEvenWhenItFliesAheadOfTheScan) {
  EXPECT_EQ(after_one_tick({"O  W ",
                            "WWWW ",
                            "WWWWo"}),
                       (Map{" O W ",
                            "WWWWo",
                            "WWWW "}));
}

TEST(Firefly, TheLeftOfTwoMovesFirst) {
  EXPECT_EQ(after_one_tick({"O Q"}),
                       (Map{" Oo"}));
}

TEST(Firefly, TheLowerOfTwoMovesFirst) {
  EXPECT_EQ(after_one_tick({"q",
                            " ",
                            "o"}),
                       (Map{"Q",
                            "o",
                            " "}));
}

TEST(Firefly, MovesAfterGravity) {
  EXPECT_EQ(after_one_tick({"Wr",
                            "O "}),
                       (Map{"W ",
                            "qR"}));
}

TEST(Firefly, KillsTheMinerOnItsLeftOrAhead) {
  for (const Map& map : {Map{"Po"}, Map{"PQ"}}) {
    rules::State state = state_of(map);
    run_ticks(state, 1);
    EXPECT_EQ(state.outcome, Outcome::dead) << map[0];
    EXPECT_EQ(state.killer, (Killer{Thing::firefly, {1, 0}})) << map[0];
  }
}

TEST(Firefly, PassesTheMinerAheadWhenItsLeftIsOpen) {
  rules::State state = state_of({"PQ",
                                 "W "});
  run_ticks(state, 1);
  EXPECT_EQ(picture_of(state), (Map{"P ",
                                    "Wq"}));
  EXPECT_EQ(state.outcome, Outcome::playing);
}

TEST(Blast, AFallingBoulderTurnsNineCellsIntoRestingDiamonds) {
  EXPECT_EQ(after_one_tick({".....",
                            ". R..",
                            ".rQ .",
                            ".....",
                            "....."}),
                       (Map{".....",
                            ".ddd.",
                            ".ddd.",
                            ".ddd.",
                            "....."}));
}

TEST(Blast, SparesWallSteelTheExitAndTheMiner) {
  rules::State state = state_of({"wRW",
                                 "XQP",
                                 "..."});
  run_ticks(state, 1);
  EXPECT_EQ(picture_of(state), (Map{"wdW",
                                    "XdP",
                                    "ddd"}));
  EXPECT_EQ(state.outcome, Outcome::playing);
  EXPECT_EQ(state.diamonds, 0);
}

TEST(Blast, StopsAtTheEdgeOfTheGrid) {
  EXPECT_EQ(after_one_tick({"R..",
                            "Q.."}),
                       (Map{"dd.",
                            "dd."}));
}

TEST(Blast, AnotherFireflyInItSetsOffNothing) {
  EXPECT_EQ(after_one_tick({".R...",
                            ".QQ..",
                            "....."}),
                       (Map{"ddd..",
                            "ddd..",
                            "ddd.."}));
}

TEST(Blast, TwoFirefliesThatAreBothHitBothBlowUp) {
  EXPECT_EQ(after_one_tick({".RR..",
                            ".QQ..",
                            "....."}),
                       (Map{"dddd.",
                            "dddd.",
                            "dddd."}));
}

TEST(Blast, ComesAfterGravityAndTakesWhatFellIntoIt) {
  EXPECT_EQ(after_one_tick({"..r",
                            ".R ",
                            ".Q."}),
                       (Map{".. ",
                            "ddd",
                            "ddd"}));
}

TEST(Blast, ComesBeforeTheFireflyCanFlee) {
  EXPECT_EQ(after_one_tick({" R ",
                            " Q ",
                            "   ",
                            "   "}),
                       (Map{"ddd",
                            "ddd",
                            "ddd",
                            "   "}));
}

TEST(Blast, NeedsABoulderAndNeedsItFalling) {
  EXPECT_EQ(after_one_tick({"rWD",
                            "QWQ"}),
                       (Map{"rWd",
                            "oWo"}));
}

TEST(Blast, AFireflyEscapesABoulderThatHasOnlyJustArrived) {
  EXPECT_EQ(after_one_tick({"Wr",
                            "W ",
                            " Q"}),
                       (Map{"W ",
                            "WR",
                            "Q "}));
}

// clang-format on

}  // namespace
}  // namespace rockfall::test
