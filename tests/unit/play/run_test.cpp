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

Run fresh_run(CaveNumber number = 1) {
  return {{Mode::dash, number}, corridor(), false};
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
  auto run = play::Run({}, test::cave_of({"PdX"}), false);
  while (run.attempt().outcome() == Outcome::playing) {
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
  run.enter_next(corridor());
  EXPECT_EQ(run.id().number, 2);
  EXPECT_EQ(run.score(), 10 + 30);
  EXPECT_EQ(run.lives(), 3);
}

TEST(Runs, FirstCaveFollowsTheLast) {
  EXPECT_EQ(fresh_run(limits::cave_number).next_id().number, 1);
}

}  // namespace
}  // namespace rockfall::play
