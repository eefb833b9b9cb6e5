// Time, pausing and menus, through the interface that hosts use.
#include "support/app.hpp"

namespace rockfall::test {
namespace {

TEST(Playing, RunsAtOneSpeedOnEveryDisplay) {
  for (const int rate : {30, 60, 144, 360}) {
    MemoryPlatform platform;
    Player player(platform, "dash/1");
    player.tap("Space");
    const auto time_of = [&](int frame) {
      return Duration{milliseconds(1000).thirds * frame / rate};
    };
    for (int frame = 0; frame < 10 * rate; ++frame) {
      player.app.advance(time_of(frame + 1) - time_of(frame));
    }
    EXPECT_EQ(player["steps"], 600) << rate << " Hz";
  }
}

TEST(Playing, FreshPressIsTakenInTheNextFrameWithoutSpeedingTheGameUp) {
  MemoryPlatform platform;
  Player player(platform, "dash/1");
  player.tap("ArrowLeft");
  player.app.advance(milliseconds(1));
  EXPECT_EQ(player["steps"], 1);
  player.wait(1);
  EXPECT_EQ(player["steps"], 1);
}

TEST(Playing, KeyRepeatDoesNotStartAWaitingCave) {
  MemoryPlatform platform;
  Player player(platform, "dash/1");
  player.app.key("ArrowLeft", app::KeyPhase::repeat);
  player.wait(30);
  EXPECT_EQ(player["steps"], 0);
}

TEST(Playing, StallCausesNoBurst) {
  MemoryPlatform platform;
  Player player(platform, "dash/1");
  player.tap("Space");
  player.app.advance(milliseconds(60'000));
  EXPECT_EQ(player["steps"], 6);
}

TEST(Playing, LosingFocusPausesAndReleasesTheKeys) {
  MemoryPlatform platform;
  Player player(platform, "dash/1");
  const auto start = player["miner"];
  player.app.key("ArrowLeft", app::KeyPhase::down);
  player.wait(1);
  const auto moved = player["miner"];
  ASSERT_NE(moved, start);
  player.app.lose_focus();
  EXPECT_EQ(player["screen"], "paused");
  player.app.draw();
  EXPECT_FALSE(player.app.wants_frame());
  player.tap("Escape");
  player.wait(60);
  EXPECT_EQ(player["steps"], 61);
  EXPECT_EQ(player["miner"], moved);
}

TEST(Menus, ArrowsMoveTheFocusAndChangeANumberThatIsThenSaved) {
  MemoryPlatform platform;
  const auto effects_volume = [](const Player& player) {
    return std::ranges::find(player.app.menu()->controls, "effects", &app::Control::id)->value;
  };
  Player player(platform);
  player.app.choose({"settings"});
  player.tap("ArrowDown");
  player.tap("ArrowLeft");
  EXPECT_EQ(effects_volume(player), 70);
  player.tap("Escape");
  EXPECT_EQ(player["screen"], "title");

  Player later(platform);
  later.app.choose({"settings"});
  EXPECT_EQ(effects_volume(later), 70);
}

TEST(Touch, GivesWayToTheArrowKeys) {
  MemoryPlatform platform;
  Player player(platform, "dash/1");
  const auto shows_pad = [&] {
    player.app.draw();
    return player["targets"].contains("pad");
  };
  player.app.pointer({.phase = PointerPhase::cancel, .touch = true});
  ASSERT_TRUE(shows_pad());
  player.tap("ArrowRight");
  EXPECT_FALSE(shows_pad());
}

}  // namespace
}  // namespace rockfall::test
