// A step: when ticks come, what goes first, the clock, the score, and what can be read off a state.
#include <gtest/gtest.h>

#include "pictures.hpp"

namespace rockfall::test {
namespace {

// Drawn caves tick on every ninth step, and have thirty seconds.
constexpr Steps first_tick = 9;
constexpr Steps last_step = 30 * 60;

// A walled-in firefly turns on every tick, which shows when they come.
std::vector<Steps> steps_with_a_tick(int tick_ms, Steps length) {
  Cave cave = cave_of({"PWQ"});
  cave.tick_ms = tick_ms;
  rules::State state = rules::start(cave);
  std::vector<Steps> ticks;
  for (Steps step = 0; step < length; ++step) {
    const Map before = map_of(state);
    wait_steps(state, 1);
    if (map_of(state) != before) {
      ticks.push_back(state.steps);
    }
  }
  return ticks;
}

TEST(Budget, ATickComesAsSoonAsItIsPaidFor) {
  EXPECT_EQ(steps_with_a_tick(150, 30), (std::vector{9, 18, 27}));
  EXPECT_EQ(steps_with_a_tick(100, 20), (std::vector{6, 12, 18}));
}

TEST(Budget, TheRemainderIsCarried) {
  EXPECT_EQ(steps_with_a_tick(160, 60), (std::vector{10, 20, 29, 39, 48, 58}));
}

TEST(Budget, AStepRunsAtMostOneTick) {
  EXPECT_EQ(steps_with_a_tick(1, 4), (std::vector{1, 2, 3, 4}));
  Cave cave = cave_of({"Pr", "W ", "W "});
  cave.tick_ms = 1;
  rules::State state = rules::start(cave);
  wait_steps(state, 1);
  EXPECT_EQ(state.cells[(Point{1, 1})], Cell::falling_boulder);
}

TEST(Step, LastsASixtiethOfASecond) {
  rules::State state = state_of({"P"});
  Events events;
  EXPECT_EQ(rules::advance(state, {}, events).thirds * 60, milliseconds(1000).thirds);
  EXPECT_EQ(state.steps, 1);
}

TEST(Step, TheTickKillsBeforeTheMoveCanSave) {
  rules::State in_time = state_of({"R.", "P."});
  rules::State too_late = in_time;
  play_steps(in_time, ".......r.");
  play_steps(too_late, "........r");
  EXPECT_EQ(in_time.outcome, Outcome::playing);
  EXPECT_EQ(too_late.outcome, Outcome::dead);
  EXPECT_EQ(too_late.miner, (Point{0, 1}));
  EXPECT_EQ(too_late.steps, first_tick);
}

TEST(Step, AnEndedCaveStaysAsItIs) {
  for (const char* row : {"XP.", "QP.", "WP."}) {
    rules::State state = state_of({row}, Rules::dash, 0);
    play_steps(state, "l");
    wait_steps(state, last_step);
    ASSERT_NE(state.outcome, Outcome::playing) << row;
    const rules::State ended = state;
    EXPECT_TRUE(play_steps(state, "r..........").empty()) << row;
    EXPECT_EQ(state, ended) << row;
  }
}

TEST(Step, GivingUpKillsInsteadOfMoving) {
  rules::State state = state_of({"PX"}, Rules::dash, 0);
  play(state, {{.direction = Direction::right, .give_up = true}});
  EXPECT_EQ(state.outcome, Outcome::dead);
  EXPECT_EQ(state.killer, (Killer{Thing::miner, {0, 0}}));
}

TEST(Clock, ShowsSecondsRoundedUp) {
  rules::State state = state_of({"P"});
  EXPECT_EQ(status_of(state).seconds_left, 30);
  wait_steps(state, 59);
  EXPECT_EQ(status_of(state).seconds_left, 30);
  wait_steps(state, 1);
  EXPECT_EQ(status_of(state).seconds_left, 29);
}

TEST(Clock, RunsOutOnTheLastStep) {
  rules::State state = state_of({"P"});
  wait_steps(state, last_step - 1);
  EXPECT_EQ(state.outcome, Outcome::playing);
  EXPECT_EQ(status_of(state).seconds_left, 1);
  wait_steps(state, 1);
  EXPECT_EQ(state.outcome, Outcome::timeout);
  EXPECT_EQ(status_of(state).seconds_left, 0);
}

TEST(Clock, AWinOrADeathOnTheLastStepStands) {
  for (const auto& [row, outcome] : {std::pair{"PX", Outcome::won}, {"P", Outcome::dead}}) {
    rules::State state = state_of({row}, Rules::dash, 0);
    wait_steps(state, last_step - 1);
    play(state, {{.direction = Direction::right, .give_up = outcome == Outcome::dead}});
    EXPECT_EQ(state.outcome, outcome) << row;
    EXPECT_EQ(status_of(state).score, 0) << row;
  }
}

TEST(Score, IsTenADiamondUpToTheQuotaAndTwentyBeyond) {
  rules::State state = state_of({"Pdddd"}, Rules::dash, 2);
  for (const int score : {10, 20, 40, 60}) {
    play_steps(state, "r");
    EXPECT_EQ(status_of(state).score, score);
  }
}

TEST(Score, WinningAddsThePointsOnTheClock) {
  rules::State state = state_of({"PdX"});
  wait_steps(state, 130);
  play_steps(state, "rr");
  EXPECT_EQ(status_of(state).time_bonus, 28);
  EXPECT_EQ(status_of(state).score, 38);
}

TEST(Score, DyingKeepsTheDiamondsPointsAndAddsNone) {
  rules::State state = state_of({"PdQ"});
  play_steps(state, "rr");
  EXPECT_EQ(state.outcome, Outcome::dead);
  EXPECT_EQ(status_of(state).score, 10);
}

TEST(View, TellsWhatEachCellHoldsAndHowItMoves) {
  const View view = view_of(state_of({" .wWXPrRdDQoOq"}));
  const std::vector<Tile> tiles(view.tiles.values().begin(), view.tiles.values().end());
  EXPECT_EQ(tiles, (std::vector<Tile>{{Thing::space},
                                      {Thing::dirt},
                                      {Thing::wall},
                                      {Thing::steel},
                                      {Thing::exit},
                                      {Thing::miner},
                                      {Thing::boulder},
                                      {Thing::boulder, Direction::none, true},
                                      {Thing::diamond},
                                      {Thing::diamond, Direction::none, true},
                                      {Thing::firefly, Direction::left},
                                      {Thing::firefly, Direction::up},
                                      {Thing::firefly, Direction::right},
                                      {Thing::firefly, Direction::down}}));
  EXPECT_EQ(view.status.miner, (Point{5, 0}));
  EXPECT_EQ(view.tick, milliseconds(150));
}

TEST(View, WarnsOfDiamondsOnlyInRockfall) {
  EXPECT_FALSE(view_of(state_of({"P"}, Rules::dash)).diamonds_crush);
  EXPECT_TRUE(view_of(state_of({"P"}, Rules::rockfall)).diamonds_crush);
}

TEST(StateHash, ChangesWithAnythingThatPlayChanges) {
  const rules::State state = state_of({"Pr"});
  std::vector<rules::State> changed(5, state);
  changed[0].cells[{1, 0}] = Cell::falling_boulder;
  changed[1].steps = 1;
  changed[2].budget = step_length;
  changed[3].diamonds = 1;
  changed[4].outcome = Outcome::dead;
  EXPECT_EQ(hash_of(state), hash_of(state_of({"Pr"})));
  for (const rules::State& other : changed) {
    EXPECT_NE(hash_of(other), hash_of(state));
  }
}

}  // namespace
}  // namespace rockfall::test
