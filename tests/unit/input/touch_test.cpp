// The d-pad, taps, swipes and drags.
#include "input/touch.hpp"

#include <gtest/gtest.h>

#include <string>

namespace rockfall::input {
namespace {

class Fingers : public testing::Test {
 protected:
  bool send(PointerPhase phase, Vec at) {
    const TouchTargets targets{
        .pad = {0, 500, 150, 150}, .cave = {0, 0, 400, 400}, .miner = {200, 200}, .cell_size = 20};
    return touch_.handle({.id = 7, .phase = phase, .at = at, .touch = true}, targets, steering_);
  }

  // The moves of the next steps, as letters.
  std::string moves(int steps) {
    std::string letters;
    for (int step = 0; step < steps; ++step) {
      if (const Direction move = steering_.next(step_length); move != Direction::none) {
        letters += std::string(".lurd").at(static_cast<std::size_t>(move));
      }
    }
    return letters;
  }

 private:
  Touch touch_;
  Steering steering_;
};

TEST_F(Fingers, TapStepsOnceTowardsTheTap) {
  send(PointerPhase::down, {210, 50});
  send(PointerPhase::move, {215, 53});
  send(PointerPhase::up, {215, 53});
  EXPECT_EQ(moves(60), "u");
}

TEST_F(Fingers, TapOnTheMinerStartsWithoutMoving) {
  send(PointerPhase::down, {203, 198});
  EXPECT_TRUE(send(PointerPhase::up, {203, 198}));
  EXPECT_EQ(moves(60), "");
}

TEST_F(Fingers, SwipeStepsOnceItsOwnWayWhereverItIs) {
  send(PointerPhase::down, {50, 200});
  send(PointerPhase::move, {80, 204});
  send(PointerPhase::move, {130, 208});
  send(PointerPhase::up, {140, 208});
  EXPECT_EQ(moves(60), "r");
}

TEST_F(Fingers, DragKeepsWalkingAndTurnsWithTheFinger) {
  send(PointerPhase::down, {50, 200});
  send(PointerPhase::move, {80, 200});
  EXPECT_EQ(moves(20), "rrr");
  send(PointerPhase::move, {80, 230});
  EXPECT_EQ(moves(13), "dd");
  send(PointerPhase::up, {80, 230});
  EXPECT_EQ(moves(60), "");
}

TEST_F(Fingers, CancelledTouchIsNoTap) {
  send(PointerPhase::down, {50, 200});
  send(PointerPhase::cancel, {50, 200});
  EXPECT_EQ(moves(60), "");
}

TEST_F(Fingers, ThumbSlidesAcrossThePadAndKeepsControlOffIt) {
  EXPECT_FALSE(send(PointerPhase::down, {20, 575}));
  EXPECT_EQ(moves(13), "ll");
  send(PointerPhase::move, {75, 575});
  EXPECT_EQ(moves(60), "");
  send(PointerPhase::move, {75, 300});
  EXPECT_EQ(moves(13), "uu");
}

TEST_F(Fingers, ThumbOnACornerKeepsItsDirection) {
  send(PointerPhase::down, {130, 575});
  EXPECT_EQ(moves(1), "r");
  send(PointerPhase::move, {125, 520});
  EXPECT_EQ(moves(12), "r");
}

TEST_F(Fingers, PadCentreStartsWithoutMoving) {
  EXPECT_TRUE(send(PointerPhase::down, {75, 575}));
  EXPECT_EQ(moves(60), "");
}

}  // namespace
}  // namespace rockfall::input
