#include <gtest/gtest.h>

#include "classic_solver/games.hpp"

namespace rockfall::classic_solver {
namespace {

constexpr Options modest{.budget = 200'000};

void expect_proof(const State& start, const Answer& answer) {
  EXPECT_EQ(answer.verdict, Verdict::proven);
  EXPECT_EQ(check(start, answer.moves).flaw, Flaw::none);
}

void expect_proven(const Map& rows, int quota) {
  const State start = game_drawn(rows, quota);
  expect_proof(start, solve(start, modest));
}

const Map butterfly_well{"WWWWWWWWWW",  //
                         "WP...r...W",  //
                         "W........W",  //
                         "W........W",  //
                         "W........W",  //
                         "W..   c..W",  //
                         "W..    ..W",  //
                         "W.......XW",  //
                         "WWWWWWWWWW"};

const Map two_rows{"WWWWWWWWWW",  //
                   "WP..d...XW",  //
                   "W........W",  //
                   "W.d....d.W",  //
                   "WWWWWWWWWW"};

TEST(ClassicSolver, DropsABoulderOnAButterfly) {
  expect_proven(butterfly_well, 6);
}

TEST(ClassicSolver, MakesRoomUnderAMagicWallBeforeFeedingIt) {
  expect_proven({"WWWWWWWW",  //
                 "WP.rrr.W",  //
                 "W......W",  //
                 "W.wMMMwW",  //
                 "W......W",  //
                 "W.....XW",  //
                 "WWWWWWWW"},
                3);
}

TEST(ClassicSolver, BlastsAWallWithAFirefly) {
  expect_proven({"WWWWWWWWW",  //
                 "WP..r...W",  //
                 "W.......W",  //
                 "W.......W",  //
                 "W.....q W",  //
                 "WwwwwwwwW",  //
                 "W..d...XW",  //
                 "WWWWWWWWW"},
                1);
}

TEST(ClassicSolver, PensAmoebaInWithABoulder) {
  classic::Cave cave = cave_drawn({"WWWWWWWWWW",  //
                                   "W........W",  //
                                   "WP.r...X.W",  //
                                   "WWWWW.WWWW",  //
                                   "WWW.....WW",  //
                                   "WWWa....WW",  //
                                   "WWWWWWWWWW"},
                                  5, 200);
  cave.settings.amoeba = {.slow_chance = 250'000, .threshold = 14};
  const State start = classic::start(cave);
  expect_proof(start, solve(start, modest));
}

TEST(ClassicSolver, MovesABoxToReachAKey) {
  expect_proven({"WWWWWWWW",  //
                 "WP.Z   W",  //
                 "WTWWKWWW",  //
                 "WXWWWWWW",  //
                 "WWWWWWWW"},
                1);
}

TEST(ClassicSolver, BombsAWall) {
  classic::Cave cave = cave_drawn({"WWWWWWWWW",  //
                                   "WP..%.wdW",  //
                                   "W.....wXW",  //
                                   "WWWWWWWWW"});
  cave.settings.blasts.after_bomb = Element::space;
  expect_proof(classic::start(cave), solve(classic::start(cave), modest));
}

TEST(ClassicSolver, WalksAcrossAnOpenEdge) {
  expect_proven({"WWWWWW", ".PWXd.", "WWWWWW"}, 1);
}

TEST(ClassicSolver, ACaveWithShortFramesIsFastAtBest) {
  classic::Cave cave = cave_drawn(two_rows);
  cave.settings.timing.frame_ms = 80;
  const Answer answer = solve(classic::start(cave), modest);
  EXPECT_EQ(answer.verdict, Verdict::fast);
  EXPECT_TRUE(check(classic::start(cave), answer.moves).wins());
}

TEST(ClassicSolver, HoldsTheDiamondsAskedForOrGivesNoWin) {
  const State start = game_drawn(two_rows);
  EXPECT_EQ(check(start, solve(start, modest).moves).diamonds, 1);
  const Answer all = solve(start, {.budget = 50'000, .diamonds = 3});
  expect_proof(start, all);
  EXPECT_EQ(check(start, all.moves).diamonds, 3);
  EXPECT_EQ(solve(start, {.budget = 50'000, .diamonds = 4}).verdict, Verdict::unknown);
}

TEST(ClassicSolver, FindsTheQuickestProofOfASmallCave) {
  const State start = game_drawn(two_rows, 3);
  const Answer answer = solve(start, {.budget = 100'000, .quickest = true});
  expect_proof(start, answer);
  // Five frames of hatching, and the fifteen moves of "d2 r2 u2 r d2 r4 u2".
  EXPECT_EQ(answer.moves.size(), 20U);
}

TEST(ClassicSolver, TidiesADitheringWinIntoAProof) {
  const State start = game_drawn(two_rows);
  const Moves dithering = moves_in(".9 r d u l r l r2 .7 r d u r l r4");
  ASSERT_EQ(check(start, dithering).flaw, Flaw::presses_too_close);
  EXPECT_EQ(solve(start, modest, Known{start, dithering}).moves, moves_in(".5 r7"));
}

TEST(ClassicSolver, RejoinsAKnownWinThatItCouldNotFindInTheBudget) {
  const Map rows{"WWWWWWWWWWWWWWWW",  //
                 "WP..r...r...r..W",  //
                 "W..............W",  //
                 "W..w w.w w.w w.W",  //
                 "W..w w.w w.w w.W",  //
                 "W..wcw.wcw.wcw.W",  //
                 "W..............W",  //
                 "W.............XW",  //
                 "WWWWWWWWWWWWWWWW"};
  const State start = game_drawn(rows, 24);
  const Known known{start, solve(start, modest).moves};
  ASSERT_FALSE(known.moves.empty());
  int rejoined = 0;
  int afresh = 0;
  for (const char* stray : {".5 d3", ".5 r d", ".9 d6 r", ".20", ".5 d r l", ".6 d2 r"}) {
    const State position = after(start, moves_in(stray));
    for (Nodes budget = 600; budget <= 2'000; budget += 200) {
      rejoined += solve(position, {.budget = budget}, known).moves.empty() ? 0 : 1;
      afresh += solve(position, {.budget = budget}).moves.empty() ? 0 : 1;
    }
  }
  EXPECT_GT(rejoined, afresh);
}

TEST(ClassicSolver, TheAnswerDoesNotDependOnTheSlices) {
  const State start = game_drawn(butterfly_well, 6);
  const Answer whole = solve(start, modest);
  for (const Nodes slice : {1, 37, 1'000}) {
    Solver solver(start, modest);
    Nodes longest = 0;
    for (Nodes before = 0; !solver.run(slice); before = solver.answer().nodes) {
      longest = std::max(longest, solver.answer().nodes - before);
    }
    EXPECT_EQ(solver.answer(), whole);
    EXPECT_LE(longest, (2 * slice) + 20);
  }
}

TEST(ClassicSolver, NeverPlaysMoreFramesThanItsBudget) {
  const State start = game_drawn(two_rows, 3);
  for (Nodes budget = 0; budget < 600; budget += 7) {
    const Answer answer = solve(start, {.budget = budget, .quickest = true});
    EXPECT_LE(answer.nodes, budget);
    EXPECT_EQ(answer.verdict == Verdict::unknown, !check(start, answer.moves).wins());
  }
}

}  // namespace
}  // namespace rockfall::classic_solver
