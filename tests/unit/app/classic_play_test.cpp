// How a classic cave answers the player.
#include "app/courses/mode_course.hpp"
#include "app/session.hpp"
#include "support/app.hpp"
#include "support/caves.hpp"

namespace rockfall::test {
namespace {

using input::Action;

constexpr input::Source classic_key{input::Device::keyboard, 1};
constexpr input::Source other_key{input::Device::keyboard, 2};
constexpr input::Source finger{input::Device::finger, 1};
constexpr Steps steps_per_frame = 12;  // Of the display's, to one of the cave's.

classic::Cave slow_cave_of(const Map& rows) {
  classic::Cave cave = classic_cave_of(rows);
  cave.settings.timing.frame_ms = 200;
  return cave;
}

classic::Cave field() {
  return slow_cave_of({"WWWWWWWWWW", "WPd......W", "W........W", "W........W", "WWWWWWWWWW"});
}

struct ClassicTable {
  explicit ClassicTable(const classic::Cave& cave) : playing(start(cave)) {}

  app::Playing& start(const classic::Cave& cave) {
    session.start(std::make_unique<app::ModeCourse>(session, CaveId{}),
                  play::Run({.cave = cave}, {.help_is_free = true}));
    return *session.playing();
  }

  void wait(Steps steps) {
    for (Steps step = 0; step < steps; ++step) {
      playing.advance(step_length);
    }
  }

  void tap(Action action, input::Source source = classic_key) {
    playing.press(source, action);
    playing.release(source);
  }

  void hatch() {
    playing.proceed();
    wait(8 * steps_per_frame);
  }

  [[nodiscard]] Status status() const { return playing.game().status(); }

  MemoryPlatform platform;
  app::Session session{platform, {}};
  app::Playing& playing;
};

TEST(ClassicPlay, HatchingIsHurriedAndTapsDuringItWalkNobody) {
  ClassicTable table(field());
  for (int taps = 0; taps < 6; ++taps) {
    table.tap(Action::right);
    table.wait(steps_per_frame);
  }
  EXPECT_TRUE(table.playing.game().awaits_miner());
  table.wait(2 * steps_per_frame);
  EXPECT_FALSE(table.playing.game().awaits_miner());
  table.wait(4 * steps_per_frame);
  EXPECT_EQ(table.status().miner, (Point{1, 1}));
}

TEST(ClassicPlay, ATapMovesOneCellAndAHeldKeyOneInEveryFrame) {
  ClassicTable table(field());
  table.hatch();
  table.tap(Action::down);
  table.wait(3 * steps_per_frame);
  EXPECT_EQ(table.status().miner, (Point{1, 2}));
  const Steps before = table.status().steps;
  table.playing.press(classic_key, Action::right);
  table.wait(5 * steps_per_frame);
  EXPECT_GE(table.status().steps - before, 5);
  EXPECT_EQ(table.status().miner.x, 1 + table.status().steps - before);
}

TEST(ClassicPlay, TwoKeysMakeADiagonalOnlyWhereTheCaveAllowsIt) {
  for (const bool diagonals : {false, true}) {
    classic::Cave cave = field();
    cave.settings.miner.diagonals = diagonals;
    ClassicTable table(cave);
    table.hatch();
    table.playing.press(classic_key, Action::right);
    table.playing.press(other_key, Action::down);
    for (const Steps before = table.status().steps; table.status().steps == before;) {
      table.wait(1);
    }
    EXPECT_EQ(table.status().miner, (Point{2, diagonals ? 2 : 1}));
  }
}

TEST(ClassicPlay, ASnapStaysASnapWhicheverKeyLandsOrLiftsFirst) {
  ClassicTable table(field());
  table.hatch();
  table.playing.press(classic_key, Action::right);
  table.tap(Action::snap, other_key);
  table.wait(3 * steps_per_frame);
  EXPECT_EQ(table.status().diamonds, 1);
  EXPECT_EQ(table.status().miner, (Point{1, 1}));
}

TEST(ClassicPlay, ATapOnTheSnapButtonServesForOneMove) {
  ClassicTable table(field());
  table.hatch();
  table.tap(Action::snap, finger);
  table.tap(Action::right, finger);
  table.tap(Action::down, finger);
  table.wait(3 * steps_per_frame);
  EXPECT_EQ(table.status().diamonds, 1);
  EXPECT_EQ(table.status().miner, (Point{1, 2}));
}

classic::Cave butterfly_den() {
  return slow_cave_of({"WWWWWWW", "WP...CW", "WWWWWWW"});
}

void walk_to_death(ClassicTable& table) {
  table.hatch();
  table.playing.press(classic_key, Action::right);
  table.wait(6 * steps_per_frame);
  table.playing.release(classic_key);
}

TEST(ClassicPlay, RetryIsOfferedAsSoonAsTheMinerIsBlownUp) {
  ClassicTable table(butterfly_den());
  walk_to_death(table);
  EXPECT_EQ(table.status().outcome, Outcome::playing);
  EXPECT_EQ(table.playing.banner().title, "Caught by a butterfly");
  EXPECT_EQ(table.playing.prompt().actions, (std::vector{Action::start, Action::rewind}));
  table.tap(Action::start);
  EXPECT_EQ(table.status().steps, 0);
  EXPECT_EQ(table.playing.run().lives(), 2);
}

TEST(ClassicPlay, ATapOnRewindGoesBackToJustBeforeTheDeath) {
  ClassicTable table(butterfly_den());
  walk_to_death(table);
  table.wait(20 * steps_per_frame);
  EXPECT_EQ(table.status().outcome, Outcome::dead);
  table.tap(Action::rewind);
  table.wait(3 * steps_per_frame);
  EXPECT_FALSE(table.playing.ended());
  EXPECT_GT(table.status().miner.x, 1);
  EXPECT_FALSE(table.playing.help().can_hint);
}

TEST(ClassicPlay, AQuotaThatIsNotYetCountedIsPutInWords) {
  classic::Cave cave = field();
  cave.settings.scoring.quota = -2;
  EXPECT_EQ(ClassicTable(cave).playing.banner().title, "Collect all but 2 diamonds");
}

}  // namespace
}  // namespace rockfall::test
