// Lives and score across attempts and caves.
#include "play/run.hpp"

#include <gtest/gtest.h>

#include "cave/limits.hpp"
#include "support/caves.hpp"

namespace rockfall::play {
namespace {

Cave corridor() {
  return test::cave_of({"QPdX"});
}

Run fresh_run(Terms terms = {}) {
  return Run({corridor()}, terms);
}

void go(Run& run, Direction way) {
  Events events;
  run.advance({way}, events);
}

TEST(Runs, DeathCostsOneLifeAndKeepsThePoints) {
  auto run = fresh_run();
  go(run, Direction::right);
  go(run, Direction::left);
  go(run, Direction::left);
  EXPECT_EQ(run.lives(), 2);
  run.retry();
  EXPECT_EQ(run.lives(), 2);
  EXPECT_EQ(run.score(), 10);
  EXPECT_EQ(run.attempt().game(), Game(corridor()));
}

TEST(Runs, RunningOutOfTimeCostsALife) {
  auto run = play::Run({test::cave_of({"PdX"})});
  for (Steps step = 0; step < 31 * steps_per_second; ++step) {
    go(run, Direction::none);
  }
  EXPECT_EQ(run.attempt().outcome(), Outcome::timeout);
  EXPECT_EQ(run.lives(), 2);
}

TEST(Runs, GivingUpTwiceInARowCostsOneLife) {
  auto run = fresh_run();
  run.retry();
  EXPECT_EQ(run.lives(), 3);
  go(run, Direction::none);
  run.retry();
  run.retry();
  EXPECT_EQ(run.lives(), 2);
}

TEST(Runs, ThirdLostLifeEndsTheRunForGood) {
  auto run = fresh_run();
  for (int life = 0; life < 3; ++life) {
    EXPECT_FALSE(run.over());
    go(run, Direction::left);
    run.retry();
  }
  run.retry();
  EXPECT_TRUE(run.over());
  EXPECT_EQ(run.lives(), 0);
}

TEST(Runs, WinCarriesItsTimeBonusIntoTheNextCave) {
  auto run = fresh_run();
  go(run, Direction::right);
  go(run, Direction::right);
  run.retry();
  ASSERT_EQ(run.attempt().outcome(), Outcome::won);
  run.enter({.cave = corridor(), .number = 2});
  EXPECT_EQ(run.number(), 2);
  EXPECT_EQ(run.score(), 10 + 30);
  EXPECT_EQ(run.lives(), 3);
}

TEST(Runs, WithoutLivesNoDeathEndsThem) {
  auto run = fresh_run({.lives = std::nullopt});
  for (int death = 0; death <= starting_lives; ++death) {
    go(run, Direction::left);
    ASSERT_TRUE(run.attempt().failed());
    run.retry();
  }
  EXPECT_FALSE(run.over());
}

TEST(Runs, TheScoreStopsAtItsLimit) {
  auto run = fresh_run();
  run.restore({.lives = 1, .score = limits::score - 1});
  go(run, Direction::right);
  EXPECT_EQ(run.score(), limits::score);
}

}  // namespace
}  // namespace rockfall::play
