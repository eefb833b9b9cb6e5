// What the recorded traces cannot see: events, the view, and the value's behaviour.
#include "classic/engine.hpp"
#include "support/caves.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

namespace rockfall::classic {
namespace {

using test::classic_cave_of;
using test::with;

Events play(State& state, int frames, Command command = {}) {
  Events events;
  for (int i = 0; i < frames; ++i) {
    advance(state, command, events);
  }
  return events;
}

bool has(const Events& events, const Event& wanted) {
  return std::ranges::count(events, wanted) == 1;
}

TEST(ClassicRandom, GivesTheKnownSequences) {
  Twister twister(1);
  for (const int expected : {95845, 876139, 770124}) {
    EXPECT_EQ(twister.pick(certain), expected);
  }
  C64Random c64(30);
  for (const int expected : {15, 167, 138, 245, 171}) {
    EXPECT_EQ(c64.next(), expected);
  }
}

TEST(ClassicRandom, TheTwisterIsTheStandardOne) {
  Twister ours(0xFFFFFFFEU);
  std::mt19937 standard(0xFFFFFFFEU);
  for (int draw = 0; draw < 2000; ++draw) {
    ASSERT_EQ(ours.next(), standard());
  }
}

TEST(ClassicEngine, ASleepingBoulderWakesWhenItsSupportIsSnappedAway) {
  State state = start(classic_cave_of({"WWWW", "W.rW", "W@.W", "WWWW"}));
  play(state, 5);
  const Events snap = play(state, 1, {Direction::right, true});
  EXPECT_TRUE(has(snap, {EventKind::snapped, Thing::dirt, {2, 2}, {1, 2}}));
  EXPECT_TRUE(has(play(state, 1), {EventKind::moved, Thing::boulder, {2, 2}, {2, 1}}));
  EXPECT_EQ(map_of(state), (Map{"WWWW", "W. W", "W@RW", "WWWW"}));
}

TEST(ClassicEngine, ADeathNamesItsCauseLongBeforeItIsDeclared) {
  State state = start(classic_cave_of({"WWW", "WrW", "W W", "W@W", "WWW"}));
  EXPECT_TRUE(has(play(state, 3), {EventKind::died, Thing::boulder, {1, 3}, {1, 2}}));
  EXPECT_TRUE(status_of(state).miner_gone);
  EXPECT_EQ(status_of(state).outcome, Outcome::playing);
  play(state, 15);
  EXPECT_EQ(status_of(state).outcome, Outcome::dead);
  EXPECT_EQ(status_of(state).killer, (Killer{Thing::boulder, {1, 2}}));
  EXPECT_FALSE(has_halted(state));
}

TEST(ClassicEngine, LavaIsNamedAsTheCauseAndNothingIsSeenToEnterIt) {
  State state = start(with(classic_cave_of({"WWWW", "W@1W", "WWWW"}), {{'1', Element::lava}}));
  const Events events = play(state, 1, {Direction::right});
  EXPECT_TRUE(has(events, {EventKind::died, Thing::lava, {1, 1}, {2, 1}}));
  EXPECT_EQ(std::ranges::count(events, EventKind::walked, &Event::kind), 0);
  EXPECT_EQ(std::ranges::count(events, EventKind::sank, &Event::kind), 1);
}

TEST(ClassicEngine, AJumpTellsOfBothItsEnds) {
  State state =
      start(with(classic_cave_of({"WWWWWWW", "W@1W1 W", "WWWWWWW"}), {{'1', Element::teleporter}}));
  EXPECT_TRUE(has(play(state, 1, {Direction::right}),
                  {EventKind::teleported, Thing::teleporter, {5, 1}, {1, 1}}));
  EXPECT_EQ(map_of(state), (Map{"WWWWWWW", "W _W_@W", "WWWWWWW"}));
}

TEST(ClassicEngine, AGravitySwitchShowsWhatIsComingAndSleepingRocksWakeForIt) {
  Cave cave =
      with(classic_cave_of({"WWWWW", "W1@.W", "W  rW", "WWWWW"}), {{'1', Element::gravity_switch}});
  cave.settings.gravity = {.starts_armed = true, .change_seconds = 1};
  State state = start(cave);
  play(state, 1, {Direction::left});
  EXPECT_EQ((view_of(state).tiles[{1, 1}]),
            (Tile{Thing::gravity_switch, Direction::left, false,
                  static_cast<std::uint8_t>(GravitySwitch::counting_down)}));
  EXPECT_EQ(std::ranges::count(play(state, 10), EventKind::gravity_turned, &Event::kind), 1);
  EXPECT_EQ(status_of(state).gravity, Direction::left);
  EXPECT_EQ(map_of(state)[2], "Wr  W");
}

TEST(ClassicEngine, WhatIsMeantToHideLooksPlainInPlay) {
  const View view =
      view_of(start(with(classic_cave_of({"123"}), {{'1', Element::loose_wall},
                                                    {'2', Element::walled_key_2},
                                                    {'3', Element::waiting_boulder}})));
  EXPECT_TRUE(std::ranges::equal(
      view.tiles.values(), std::array{Tile{Thing::wall}, Tile{Thing::wall}, Tile{Thing::boulder}}));
}

TEST(ClassicEngine, ASkeletonOfAnyWorthIsTakenAtOnce) {
  Cave cave = with(classic_cave_of({"W@11W"}), {{'1', Element::skeleton}});
  cave.settings.scoring = {.quota = 3, .diamond_value = 1, .skeleton_diamonds = INT32_MAX};
  State state = start(cave);
  play(state, 2, {Direction::right});
  EXPECT_TRUE(state.quota_met);
  EXPECT_EQ(state.score, 3);
}

TEST(ClassicEngine, TheViewAndTheEventsCountFromTheWindow) {
  Cave cave = classic_cave_of({"WWWWW", "W...W", "W.@dW", "WWWWW"});
  cave.looks = {.window = CellBox{{1, 1}, {3, 2}}, .dirt = Element::wall};
  State state = start(cave);
  const Events events = play(state, 1, {Direction::right});
  EXPECT_TRUE(has(events, {EventKind::walked, Thing::diamond, {2, 1}, {1, 1}}));
  const View view = view_of(state);
  EXPECT_EQ(view.tiles.size(), (Size{3, 2}));
  EXPECT_EQ(view.status.miner, (Point{2, 1}));
  EXPECT_EQ((view.tiles[{0, 0}].thing), Thing::wall);
}

TEST(ClassicEngine, ACopyPlaysOnByItself) {
  State state = start(classic_cave_of({"WWWWWW", "W....W", "W.a..W", "W....W", "WWWWWW"}));
  State copy = state;
  play(state, 200);
  EXPECT_NE(copy, state);
  play(copy, 200);
  EXPECT_EQ(copy, state);
}

TEST(ClassicEngine, AFrameOfNoLengthStillTakesAStep) {
  Cave cave = classic_cave_of({"W@W"});
  cave.settings.timing.frame_ms = 0;
  State state = start(cave);
  Events events;
  EXPECT_EQ(advance(state, {}, events), step_length);
}

}  // namespace
}  // namespace rockfall::classic
