// Taps, held repeat, and two directions at once.
#include "input/steering.hpp"

#include <gtest/gtest.h>

namespace rockfall::input {
namespace {

constexpr Source one_key{Device::keyboard, 1};
constexpr Source other_key{Device::keyboard, 2};

// The steps, counted from 1, on which the miner is moved.
std::vector<int> moving_steps(Steering& steering, int count) {
  std::vector<int> steps;
  for (int step = 1; step <= count; ++step) {
    if (steering.next(step_length) != Direction::none) {
      steps.push_back(step);
    }
  }
  return steps;
}

Direction next_move(Steering& steering) {
  for (int step = 0; step < steps_per_second; ++step) {
    if (const Direction move = steering.next(step_length); move != Direction::none) {
      return move;
    }
  }
  return Direction::none;
}

TEST(Steering, TapBetweenTwoStepsMovesExactlyOnce) {
  Steering steering;
  steering.press(one_key, Direction::left);
  steering.release(one_key);
  EXPECT_EQ(moving_steps(steering, 60), std::vector{1});
}

TEST(Steering, TwoTapsBetweenTwoStepsBothCountInOrder) {
  Steering steering;
  for (const Direction way : {Direction::left, Direction::up}) {
    steering.press(one_key, way);
    steering.release(one_key);
  }
  EXPECT_EQ(steering.next(step_length), Direction::left);
  EXPECT_EQ(steering.next(step_length), Direction::up);
  EXPECT_EQ(next_move(steering), Direction::none);
}

TEST(Steering, HeldKeyRepeatsEvery115MillisecondsCarryingTheRemainder) {
  Steering steering;
  steering.press(one_key, Direction::right);
  EXPECT_EQ(moving_steps(steering, 70), (std::vector{1, 8, 15, 22, 29, 36, 43, 50, 57, 64, 70}));
}

TEST(Steering, FirstRepeatOfAFingerWaits180Milliseconds) {
  Steering steering;
  steering.press({Device::finger, 0}, Direction::right);
  EXPECT_EQ(moving_steps(steering, 26), (std::vector{1, 12, 19, 26}));
}

TEST(Steering, NewerDirectionWinsAndReleasingItFallsBackToTheOlder) {
  Steering steering;
  steering.press(one_key, Direction::right);
  EXPECT_EQ(next_move(steering), Direction::right);
  steering.press(other_key, Direction::down);
  EXPECT_EQ(next_move(steering), Direction::down);
  EXPECT_EQ(next_move(steering), Direction::down);
  steering.release(other_key);
  EXPECT_EQ(next_move(steering), Direction::right);
  steering.release(one_key);
  EXPECT_EQ(next_move(steering), Direction::none);
}

TEST(Steering, ReleasingAllForgetsPressesThatNoStepHasTaken) {
  Steering steering;
  steering.press(one_key, Direction::right);
  steering.release_all();
  EXPECT_EQ(next_move(steering), Direction::none);
}

}  // namespace
}  // namespace rockfall::input
