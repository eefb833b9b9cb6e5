// A timeline must always agree with plain replaying, and play no more than it needs to.
#include "play/timeline.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "base/random.hpp"
#include "support/bounded.hpp"
#include "support/caves.hpp"

namespace rockfall::play {
namespace {

constexpr int long_clock = 999;

// Nothing in this cave can harm the miner, and a firefly keeps every step different from the last.
const Map safe_map{"WWWWWWWWWW",  //
                   "WP...W  QW",  //
                   "W....W   W",  //
                   "Wd.rdW  XW",  //
                   "WWWWWWWWWW"};
const Map corridor_map{"WWWWW", "WPdXW", "WWWWW"};

AnyCave own_cave(const Map& map) {
  Cave cave = test::cave_of(map);
  cave.seconds = long_clock;
  return cave;
}

AnyCave classic_cave(const Map& map) {
  classic::Cave cave = test::classic_cave_of(map);
  cave.settings.timing.seconds = long_clock;
  cave.settings.timing.frame_ms = 20;
  cave.settings.scoring.quota = 1;
  return cave;
}

Moves random_moves(Random& random, Steps count) {
  Moves moves(count);
  for (Command& move : moves) {
    move.direction = random.percent(30) ? straight_directions[random.below(4)] : Direction::none;
  }
  return moves;
}

Moves first_of(const Moves& moves, Steps count) {
  return {moves.begin(), moves.begin() + count};
}

// The parameter makes a cave for one of the engines.
class Timelines : public testing::TestWithParam<AnyCave (*)(const Map&)> {};

TEST_P(Timelines, SeekingAnywhereGivesTheGameThatReplayingDoes) {
  constexpr Steps length = 400;
  Random random(1);
  const AnyCave cave = GetParam()(safe_map);
  const Moves moves = random_moves(random, length);
  Timeline timeline(cave, moves);
  for (int round = 0; round < 200; ++round) {
    if (random.percent(20)) {
      timeline.read_to(timeline.length() + random.below(70));
    }
    // The range grows, so that many seeks go beyond what has been played.
    const Steps wanted = random.between(-5, 3 * round);
    timeline.seek(wanted);
    const Steps step = std::clamp(wanted, 0, length);
    ASSERT_EQ(timeline.position(), step);
    ASSERT_EQ(timeline.game(), replay(cave, first_of(moves, step))) << step;
    ASSERT_EQ(timeline.at_end(), step == length);
  }
}

TEST_P(Timelines, RecordingAfterARewindGivesTheGameThatReplayingDoes) {
  Random random(2);
  const AnyCave cave = GetParam()(safe_map);
  Timeline timeline(cave);
  Moves kept;
  Events events;
  for (int round = 0; round < 30; ++round) {
    for (const Command command : random_moves(random, random.below(200))) {
      timeline.record(command, events);
      kept.push_back(command);
    }
    ASSERT_EQ(timeline.game(), replay(cave, kept));
    const Steps step = random.between(timeline.length() / 2, timeline.length());
    timeline.rewind_to(step);
    kept.resize(step);
    ASSERT_EQ(timeline.moves(), kept);
    ASSERT_EQ(timeline.length(), step);
    ASSERT_EQ(timeline.game(), replay(cave, kept));
    const Steps earlier = random.between(0, step);
    ASSERT_EQ(timeline.game_at(earlier), replay(cave, first_of(kept, earlier)));
  }
}

TEST_P(Timelines, RemembersTheTimeThePlaceAndTheEventsOfEachStep) {
  constexpr Steps length = 300;
  constexpr Steps middle = 100;
  Random random(3);
  const AnyCave cave = GetParam()(safe_map);
  const Moves moves = random_moves(random, length);
  Timeline timeline(cave, Game(cave), moves);
  timeline.read_to(middle);
  timeline.seek(length);

  Game game(cave);
  Duration time;
  Events since_middle;
  int walks = 0;
  for (Steps step = 1; step <= length; ++step) {
    const Point from = game.status().miner;
    Events events;
    time += game.advance(moves[step - 1], events);
    const Timeline::Moment& moment = timeline.moment_at(step);
    const Point to = game.status().miner;
    ASSERT_EQ(moment.time, time);
    ASSERT_EQ(moment.miner, game.awaits_miner() ? std::nullopt : std::optional(to));
    ASSERT_EQ(moment.walked, to != from);
    walks += moment.walked ? 1 : 0;
    if (step > middle) {
      since_middle.insert(since_middle.end(), events.begin(), events.end());
    }
  }
  EXPECT_GT(walks, 10);
  EXPECT_EQ(timeline.events_since(middle), since_middle);
}

TEST_P(Timelines, PlaysAMoveOnlyWhenSomethingNeedsIt) {
  const AnyCave cave = GetParam()(safe_map);
  Timeline timeline(cave, Moves(1'000'000));
  EXPECT_EQ(timeline.length(), 0);
  timeline.seek(10);
  EXPECT_EQ(timeline.length(), 10);
  EXPECT_EQ(timeline.miner_at(150), (Point{1, 1}));
  EXPECT_EQ(timeline.length(), 150);
  EXPECT_FALSE(timeline.read_ahead());
  EXPECT_GT(timeline.length(), 150);
  EXPECT_EQ(timeline.position(), 10);
  EXPECT_EQ(timeline.game(), replay(cave, Moves(10)));
}

TEST_P(Timelines, EndsWithTheCaveAndGoesOnAfterARewind) {
  const AnyCave cave = GetParam()(corridor_map);
  Timeline timeline(cave, Moves(500, {Direction::right}));
  ASSERT_TRUE(test::finishes_within(10, [&] { return timeline.read_ahead(); }));
  const Steps end = timeline.length();
  ASSERT_LT(end, 500);
  timeline.seek(500);
  EXPECT_EQ(timeline.position(), end);
  EXPECT_TRUE(timeline.at_end());
  EXPECT_EQ(timeline.game().status().outcome, Outcome::won);
  EXPECT_EQ(timeline.miner_at(end), (Point{3, 1}));
  EXPECT_EQ(timeline.miner_at(end + 1), std::nullopt);

  timeline.rewind_to(end - 1);
  Events events;
  timeline.record({}, events);
  EXPECT_EQ(timeline.game().status().outcome, Outcome::playing);
}

// This is long enough for the checkpoints to be thinned out twice.
TEST_P(Timelines, AVeryLongOneStillFindsEveryStep) {
  constexpr Steps length = 34'000;
  Random random(4);
  const AnyCave cave = GetParam()(safe_map);
  const Moves moves = random_moves(random, length);
  Timeline timeline(cave, moves);
  timeline.read_to(length);
  ASSERT_EQ(timeline.length(), length);
  Game game(cave);
  for (Steps step = 0; step < length; ++step) {
    if (step % 331 == 0) {
      ASSERT_EQ(timeline.game_at(step), game) << step;
    }
    Events events;
    game.advance(moves[step], events);
  }
}

INSTANTIATE_TEST_SUITE_P(Own, Timelines, testing::Values(own_cave));
INSTANTIATE_TEST_SUITE_P(Classic, Timelines, testing::Values(classic_cave));

}  // namespace
}  // namespace rockfall::play
