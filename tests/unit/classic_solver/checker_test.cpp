#include <gtest/gtest.h>

#include "classic_solver/games.hpp"

namespace rockfall::classic_solver {
namespace {

// The miner can move from frame 6.
const Map corner{"WWWWW",  //
                 "WPd.W",  //
                 "W..XW",  //
                 "WWWWW"};

TEST(ClassicChecker, ReportsAProofsTimeAndDiamondsAndIgnoresLaterMoves) {
  const Report report = check(game_drawn(corner), moves_in(".5 r2 d l r l"));
  EXPECT_EQ(report.flaw, Flaw::none);
  EXPECT_EQ(report.frames, 8);
  EXPECT_EQ(report.played, 8 * 120);
  EXPECT_EQ(report.diamonds, 1);
}

TEST(ClassicChecker, PressesMustBe200MillisecondsApart) {
  const Report report = check(game_drawn(corner), moves_in(".5 r d r"));
  EXPECT_EQ(report.flaw, Flaw::presses_too_close);
  EXPECT_EQ(report.flawed_frame, 7);
  EXPECT_EQ(check(game_drawn(corner), moves_in(".5 r . d . r")).flaw, Flaw::none);
  // Adding fire to a direction that is held is a press too.
  EXPECT_EQ(check(game_drawn(corner), moves_in(".5 r R . r . d")).flaw, Flaw::presses_too_close);

  classic::Cave slow = cave_drawn(corner);
  slow.settings.timing.frame_ms = 200;
  EXPECT_EQ(check(classic::start(slow), moves_in(".5 r d r")).flaw, Flaw::none);
}

TEST(ClassicChecker, NoFrameMayBeShorterThan100Milliseconds) {
  classic::Cave cave = cave_drawn(corner);
  cave.settings.timing.frame_ms = 100;
  EXPECT_EQ(check(classic::start(cave), moves_in(".5 r2 d")).flaw, Flaw::none);
  cave.settings.timing.frame_ms = 99;
  EXPECT_EQ(check(classic::start(cave), moves_in(".5 r2 d")).flaw, Flaw::frame_too_short);
}

TEST(ClassicChecker, OnlyAProofFromTheStartMustLeaveAThirdOfTheClock) {
  // The clock runs from frame 2, so 50 more frames take two thirds of nine seconds.
  const State start = game_drawn(corner, 1, 9);
  EXPECT_EQ(check(start, moves_in(".48 r2 d")).flaw, Flaw::none);
  EXPECT_EQ(check(start, moves_in(".49 r2 d")).flaw, Flaw::too_slow);
  EXPECT_EQ(check(after(start, moves_in(".")), moves_in(".60 r2 d")).flaw, Flaw::none);
}

TEST(ClassicChecker, NotWinningComesBeforeAnyOtherFlaw) {
  EXPECT_EQ(check(game_drawn(corner), moves_in(".5 r d l")).flaw, Flaw::does_not_win);
  EXPECT_EQ(check(game_drawn(corner), {}).flaw, Flaw::does_not_win);
}

}  // namespace
}  // namespace rockfall::classic_solver
