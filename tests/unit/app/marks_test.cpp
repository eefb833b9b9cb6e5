// The marks of the generated caves, and the results that show them.
#include "storage/marks.hpp"

#include <gmock/gmock.h>

#include "format/save.hpp"
#include "generator/daily.hpp"
#include "generator/goal_finder.hpp"
#include "support/app.hpp"

namespace rockfall::test {
namespace {

using testing::HasSubstr;

class DashMarks : public testing::Test {
 protected:
  DashMarks() { finder.run(INT_MAX); }

  [[nodiscard]] format::Marks stored(CaveId id = {}) const {
    return app::marks_held(*format::read_save(platform.stored.at("save")), id);
  }

  generator::Dealt dealt = generator::generate({Mode::dash, 1});
  generator::GoalFinder finder{Mode::dash, dealt};
  MemoryPlatform platform;
};

TEST_F(DashMarks, EachIsEarnedInATryOfItsOwnAndTheResultTellsTheBestAndTheGhost) {
  Player player(platform, "dash/1");
  EXPECT_EQ(player["goals"]["diamonds"], finder.goals().diamonds);
  player.perform(finder.diamond_proof());
  EXPECT_EQ(stored(), (format::Marks{true, true, false}));
  player.app.open_link("editor");
  player.choose({"back", "dash", "play"});
  player.perform(dealt.proof);
  EXPECT_EQ(stored(), (format::Marks{true, true, true}));
  EXPECT_EQ(player["marks"]["time"], true);
  EXPECT_THAT(platform.announced, HasSubstr("New best!"));
  EXPECT_THAT(platform.announced, HasSubstr("You beat the ghost by"));
}

TEST_F(DashMarks, HelpEarnsOnlyTheFirstAndPracticeNone) {
  Player player(platform, "dash/1");
  player.tap("KeyH");
  player.choose({"accept"});
  player.tap("KeyH");
  player.perform(dealt.proof);
  EXPECT_EQ(stored(), (format::Marks{true, false, false}));
  player.app.open_link("dash/3");
  player.perform(generator::generate({Mode::dash, 3}).proof);
  ASSERT_EQ(player["outcome"], "won");
  EXPECT_EQ(stored({Mode::dash, 3}).count(), 0);
}

TEST_F(DashMarks, TheBestsOfAnOlderSaveEarnTheirsAtTheTitle) {
  const CaveId daily = generator::daily_cave(platform.date);
  const Steps goal = finder.goals().seconds * steps_per_second;
  format::Save old;
  old.record(Mode::dash) = {500, 3, {{1, goal}, {2, 50 * steps_per_second}}};
  old.record(Mode::puzzle) = {0, 2, {{1, 3}}};
  old.diary.add({platform.date, 1, 200, steps_per_second});
  platform.stored["save"] = format::write_save(old);
  Player player(platform);
  player.wait(20 * steps_per_second);
  EXPECT_EQ(stored(), (format::Marks{true, false, true}));
  EXPECT_EQ(stored({Mode::dash, 2}), (format::Marks{true, false, false}));
  EXPECT_TRUE(stored({Mode::puzzle, 1}).time);
  EXPECT_TRUE(stored(daily).time);
  EXPECT_EQ(player.app.menu()->controls[1].badges.spoken, "3 marks");
}

TEST_F(DashMarks, AResultMovesOnUnlessThePlayerStopsToShareIt) {
  for (const bool shares : {false, true}) {
    Player player(platform, "dash/1");
    player.perform(dealt.proof);
    if (shares) {
      player.tap("KeyC");
      player.choose({"back"});
    }
    player.wait(5 * steps_per_second);
    EXPECT_EQ(player["screen"], "playing");
    EXPECT_EQ(player["cave"], shares ? 1 : 2);
    platform.stored.clear();
  }
}

}  // namespace
}  // namespace rockfall::test
