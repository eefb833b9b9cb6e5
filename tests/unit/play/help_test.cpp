// Rewind, and the searches behind help.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "base/random.hpp"
#include "play/cave_supply.hpp"
#include "play/jump_back_search.hpp"
#include "play/loss_detector.hpp"
#include "play/plan.hpp"
#include "play/run.hpp"
#include "support/bounded.hpp"
#include "support/caves.hpp"

namespace rockfall::test {
namespace {

using play::Attempt;
using solver::Loss;

constexpr Command left{Direction::left};
constexpr Command right{Direction::right};
constexpr Command down{Direction::down};

void stand(Attempt& attempt, Steps steps) {
  Events events;
  for (Steps step = 0; step < steps; ++step) {
    attempt.advance({}, events);
  }
}

RC_GTEST_PROP(Rewind, GivesTheStateOfTheForwardRunHoweverOftenItIsUsed, (std::uint32_t seed)) {
  static const Cave cave = generator::generate({Mode::rockfall, 4}).cave;
  Random random(seed);
  Attempt attempt(cave);
  std::vector<play::Game> forward{attempt.game()};
  Events events;
  for (int round = 0; round < 3; ++round) {
    for (int step = 0; step < 300 && attempt.outcome() == Outcome::playing; ++step) {
      const bool moves = random.below(10) == 0;
      attempt.advance({moves ? straight_directions[random.below(4)] : Direction::none}, events);
      forward.push_back(attempt.game());
    }
    const auto step = static_cast<Steps>(random.below(attempt.steps() + 1));
    attempt.rewind_to(step);
    forward.erase(forward.begin() + step + 1, forward.end());
    RC_ASSERT(attempt.steps() == step);
    RC_ASSERT(attempt.game() == forward.back());
  }
}

TEST(Rewind, ReachesEveryStepOnEitherSideOfACheckpoint) {
  Attempt attempt(plug_cave());
  stand(attempt, 300);
  for (Steps step = 300; step >= 0; --step) {
    attempt.rewind_to(step);
    ASSERT_EQ(attempt.game(), play::replay(attempt.cave(), Moves(step)));
  }
}

TEST(Plan, ListsItsMovesAndMarksALongWait) {
  Moves moves(60);
  moves[11] = right;
  moves[23] = down;
  moves[59] = left;
  const std::vector<play::HintedMove> expected{
      {Direction::right}, {Direction::down}, {.direction = Direction::left, .after_wait = true}};
  EXPECT_EQ(play::Plan(play::Game(cave_of({"P.", ".."})), moves).ahead(), expected);
}

TEST(Plan, AsksForOnePressForAPushThatTakesSeveralFrames) {
  classic::Cave cave = classic_cave_of({"WWWWWW", "WPr  W", "WWWWWW"});
  cave.settings.miner.push_chance = 100'000;
  play::Game game(cave);
  Moves moves;
  for (Events events; game.status().miner.x == 1 && moves.size() < 200; moves.push_back(right)) {
    game.advance(right, events);
  }
  play::Plan plan(play::Game(cave), moves);
  ASSERT_EQ(plan.ahead().size(), 1U);
  EXPECT_TRUE(plan.ahead().front().walks);
  int idle_steps = 0;
  for (; !plan.awaits_press() && idle_steps < 200; ++idle_steps) {
    plan.take();
  }
  EXPECT_GT(idle_steps, 0) << "the miner has to appear first";
  EXPECT_GT(std::ssize(moves), idle_steps + 1) << "the push should not work at once";
}

TEST(KnownWins, NeverAdvisesThePlayersOwnDetour) {
  Attempt attempt(plug_cave());
  play::KnownWins wins({down, right});
  stand(attempt, 5);
  EXPECT_EQ(wins.rest_for(attempt), std::nullopt);
  wins.add(attempt, 5, {.moves = {left}});
  EXPECT_EQ(wins.rest_for(attempt).value().moves, Moves{left});
  attempt.rewind_to(3);
  EXPECT_EQ(wins.rest_for(attempt), std::nullopt);
  attempt.rewind_to(0);
  EXPECT_EQ(wins.rest_for(attempt).value().moves, (Moves{down, right}));
}

TEST(JumpBackSearch, FindsTheStepBeforeTheMistakeWithItsProof) {
  for (const Steps mistake : {0, 1, 77, 400}) {
    Attempt attempt(plug_cave());
    Events events;
    stand(attempt, mistake);
    attempt.advance(right, events);
    stand(attempt, 250);
    play::KnownWins wins(attempt.game_at(0).search(play::Purpose::verdict)->finish().moves);
    play::JumpBackSearch jump_back(attempt, wins);
    std::optional<Steps> found;
    ASSERT_TRUE(finishes_within(100'000, [&] {
      found = jump_back.run(attempt, wins, 100);
      return found.has_value();
    }));
    ASSERT_EQ(found, mistake);
    attempt.rewind_to(mistake);
    const Moves rest = wins.rest_for(attempt).value().moves;
    for (const Command command : rest) {
      attempt.advance(command, events);
    }
    EXPECT_EQ(attempt.outcome(), Outcome::won);
  }
}

TEST(LossDetector, SeesAPluggedExitAndForgetsItOnAJumpInTime) {
  Attempt attempt(plug_cave());
  play::LossDetector loss_detector;
  loss_detector.start(attempt.game());
  EXPECT_EQ(loss_detector.loss(), Loss::none);
  Events events;
  attempt.advance(right, events);
  loss_detector.see(attempt.game(), events);
  loss_detector.search(attempt.game(), 3000);
  EXPECT_NE(loss_detector.loss(), Loss::none);
  attempt.rewind_to(0);
  loss_detector.start(attempt.game());
  EXPECT_EQ(loss_detector.loss(), Loss::none);
}

TEST(CaveSupply, DealsTheSameCaveInSlicesAsAtOnce) {
  const CaveId id{Mode::dash, 7};
  play::CaveSupply supply;
  EXPECT_FALSE(supply.prepare(id, 50));
  ASSERT_TRUE(finishes_within(100'000, [&] {
    supply.prepare({Mode::dash, 8}, 50);
    return supply.prepare(id, 50);
  }));
  EXPECT_EQ(supply.take(id), generator::generate(id));
  EXPECT_EQ(supply.take({Mode::dash, 9}), generator::generate({Mode::dash, 9}));
}

}  // namespace
}  // namespace rockfall::test
