// What a step reports, for animation and sound. An event is {kind, thing, at, from}.
#include <gtest/gtest.h>

#include "pictures.hpp"

namespace rockfall::test {
namespace {

using enum EventKind;

Events events_of_moves(std::string_view letters, const Map& map, int quota = 9) {
  rules::State state = state_of(map, Rules::dash, quota);
  return play_steps(state, letters);
}

Events events_of_ticks(int count, const Map& map) {
  rules::State state = state_of(map, Rules::dash, 9);
  return run_ticks(state, count);
}

std::vector<EventKind> kinds_of(const Events& events) {
  std::vector<EventKind> kinds;
  for (const Event& event : events) {
    kinds.push_back(event.kind);
  }
  return kinds;
}

TEST(Events, WalkingTellsDirtFromSpaceAndWhatBlocksTheWay) {
  EXPECT_EQ(events_of_moves("rrr", {"P. w"}), (Events{{walked, Thing::dirt, {1, 0}, {0, 0}},
                                                      {walked, Thing::space, {2, 0}, {1, 0}},
                                                      {blocked, Thing::wall, {3, 0}, {2, 0}}}));
}

TEST(Events, APushComesBeforeItsWalk) {
  const Events events = events_of_moves("r", {"Pr "});
  ASSERT_EQ(kinds_of(events), (std::vector{pushed, walked}));
  EXPECT_EQ(events[0], (Event{pushed, Thing::boulder, {2, 0}, {1, 0}}));
}

TEST(Events, TheExitOpensOnceOnTheWayToAWin) {
  EXPECT_EQ(kinds_of(events_of_moves("rrrr", {"PdddX"}, 2)),
            (std::vector{walked, collected, walked, collected, exit_opened, walked, collected,
                         walked, won}));
}

TEST(Events, ABoulderFallsAndLandsOnceAndIsThenSilent) {
  EXPECT_EQ(events_of_ticks(5, {"r", " "}), (Events{{moved, Thing::boulder, {0, 1}, {0, 0}},
                                                    {landed, Thing::boulder, {0, 1}, {0, 1}}}));
}

TEST(Events, ACaughtDiamondComesFromAbove) {
  EXPECT_EQ(events_of_ticks(1, {"D", "P"}), (Events{{collected, Thing::diamond, {0, 1}, {0, 0}}}));
}

TEST(Events, AFireflyReportsFlyingButNotTurning) {
  EXPECT_EQ(events_of_ticks(2, {"O "}), (Events{{moved, Thing::firefly, {1, 0}, {0, 0}}}));
}

TEST(Events, ABlastIsCentredOnTheFirefly) {
  const Events events = events_of_ticks(1, {"R", "Q"});
  ASSERT_EQ(kinds_of(events), (std::vector{landed, blast}));
  EXPECT_EQ(events[1].at, (Point{0, 1}));
}

TEST(Events, OnlyTheFirstKillerIsReported) {
  const Events events = events_of_ticks(1, {"RW", "PQ"});
  ASSERT_EQ(kinds_of(events), (std::vector{landed, died}));
  EXPECT_EQ(events[1], (Event{died, Thing::boulder, {0, 1}, {0, 0}}));
}

TEST(Events, TheClockReportsEachSecondAndThenTheEnd) {
  rules::State state = state_of({"P"});
  EXPECT_TRUE(wait_steps(state, 59).empty());
  std::vector expected(29, EventKind::clock);
  expected.push_back(timed_out);
  EXPECT_EQ(kinds_of(wait_steps(state, 2000)), expected);
}

}  // namespace
}  // namespace rockfall::test
