// A slip never costs the player anything: a stray key, a second tab, a link or full storage.
#include "format/code.hpp"
#include "format/save.hpp"
#include "generator/generator.hpp"
#include "storage/kept_runs.hpp"
#include "support/app.hpp"

namespace rockfall::test {
namespace {

// Stepping down from under the boulder is fatal, and walking right wins.
constexpr const char* crushing_set =
    "[game]\nLives=2 9\n[cave]\nName=Crush\nRules=dash\nSize=5 5\nDiamondsRequired=1\nCaveTime=50\n"
    "FrameTime=100\n[map]\nWWWWW\nWrWWW\nWPdXW\nW.WWW\nWWWWW\n[/map]\n[/cave]\n[/game]\n";

void be_crushed(Player& player) {
  player.tap("ArrowDown");
  for (int step = 0; step < steps_per_second && player["outcome"] != "dead"; ++step) {
    player.wait(1);
  }
  ASSERT_EQ(player["outcome"], "dead");
}

struct Crush : testing::Test {
  Crush() {
    player.app.open_file("crush.bd", std::string(crushing_set));
    player.choose({"play"});
  }

  void lose_the_last_life() {
    be_crushed(player);
    player.tap("Space");
    be_crushed(player);
    ASSERT_EQ(player["lives"], 0);
  }

  MemoryPlatform platform;
  Player player{platform};
};

TEST_F(Crush, ADirectionDismissesNothingForASecond) {
  be_crushed(player);
  for (int tap = 0; tap < 3; ++tap) {
    player.wait(15);
    player.tap("ArrowLeft");
    EXPECT_EQ(player["outcome"], "dead");
  }
  player.wait(20);
  player.tap("ArrowLeft");
  EXPECT_EQ(player["steps"], 0);
}

TEST_F(Crush, OnlyADeliberatePressEndsTheRun) {
  lose_the_last_life();
  player.wait(3 * steps_per_second);
  player.tap("ArrowLeft");
  EXPECT_EQ(player["screen"], "playing");
  player.tap("Space");
  EXPECT_EQ(player["screen"], "game-over");
  EXPECT_EQ(Player(platform)["screen"], "title");
}

TEST_F(Crush, AGameThatIsClosedOnTheLastBannerResumesThere) {
  lose_the_last_life();
  Player later(platform);
  ASSERT_EQ(later["outcome"], "dead");
  later.choose({"resume"});
  later.tap("KeyB");
  later.choose({"accept"});
  later.wait(30);
  EXPECT_EQ(later["lives"], 1);
}

TEST_F(Crush, DecliningHelpLeavesTheCaveStandingStill) {
  player.tap("ArrowDown");
  player.wait(1);
  player.tap("Escape");
  player.choose({"stuck", "back"});
  EXPECT_EQ(player["screen"], "paused");
  player.choose({"resume"});
  player.tap("KeyH");
  player.choose({"decline"});
  player.wait(steps_per_second);
  EXPECT_EQ(player["outcome"], "playing");
  EXPECT_EQ(player["assisted"], false);
}

void play_a_moment(Player& player, Steps steps = 10) {
  player.tap("Space");
  player.wait(steps);
}

void quit(Player& player) {
  player.app.lose_focus();
  player.choose({"leave"});
}

TEST(UnfinishedRuns, ThoseWithNoProgressGoFirst) {
  MemoryPlatform platform;
  Player player(platform);
  for (const char* link : {"dash/2", "dash/3", "dash/4", "rockfall/1", "puzzle/1"}) {
    player.app.open_link(link);
    play_a_moment(player);
    quit(player);
  }
  for (std::size_t run = 0; run < app::most_unfinished_runs + 2; ++run) {
    player.choose({"dash", "play"});
    play_a_moment(player);
    quit(player);
  }
  player.choose({"continue"});
  for (const char* words : {"Dash 2", "Dash 3", "Dash 4", "Rockfall 1", "Puzzle 1", "7 Mar"}) {
    EXPECT_TRUE(player.sees(words)) << words;
  }
}

TEST(UnfinishedRuns, OneWithDiamondsOutlastsNewerOnesWithNone) {
  MemoryPlatform platform;
  Player player(platform, "dash/1");
  player.perform(generator::generate({Mode::dash, 1}).proof, 25);
  const int score = player["score"];
  ASSERT_GT(score, 0);
  quit(player);
  for (std::size_t run = 0; run < app::most_unfinished_runs; ++run) {
    player.app.open_link("dash/" + std::to_string(run + 2));
    play_a_moment(player);
    quit(player);
  }
  player.choose({"continue"});
  EXPECT_TRUE(player.sees("Dash 1: " + std::to_string(score)));
  EXPECT_FALSE(player.sees("Dash 2:"));
}

TEST(UnfinishedRuns, OneCanBeDeletedAfterAQuestion) {
  MemoryPlatform platform;
  Player player(platform, "dash/1");
  play_a_moment(player);
  quit(player);
  player.choose({"settings", "save", "runs", "delete"});
  const std::string row = player.app.menu()->controls.front().id;
  player.choose({row, "keep"});
  EXPECT_TRUE(platform.stored.contains(row));
  player.choose({row, "delete"});
  EXPECT_FALSE(platform.stored.contains(row));
}

TEST(TwoTabs, EachTakesUpTheOthersRecordsAndKeys) {
  MemoryPlatform platform;
  Player first(platform, "dash/1");
  Player second(platform);
  first.perform(generator::generate({Mode::dash, 1}).proof);
  first.tap("Escape");
  first.choose({"settings", "controls", "keys", "hint"});
  first.tap("KeyT");
  second.app.storage_changed();
  EXPECT_EQ(second["best"]["dash"], first["score"]);
  second.choose({"settings", "controls", "keys", "mute"});
  second.tap("KeyN");
  const std::string keys = format::read_save(platform.stored["save"])->settings.keys;
  EXPECT_NE(keys.find("KeyT"), std::string::npos);
  EXPECT_NE(keys.find("KeyN"), std::string::npos);
}

TEST(TwoTabs, TheFurthestCopyOfARunResumes) {
  for (const Steps played_in_second : {0, 20}) {
    MemoryPlatform platform;
    Player first(platform, "dash/1");
    play_a_moment(first);
    first.app.lose_focus();
    Player second(platform);
    first.choose({"resume"});
    play_a_moment(first, 100);
    first.app.lose_focus();
    if (played_in_second > 0) {
      second.choose({"resume"});
      play_a_moment(second, played_in_second);
    }
    quit(second);
    EXPECT_EQ(Player(platform)["steps"], first["steps"]) << played_in_second;
  }
}

TEST(Links, OneThatInterruptsARunStaysInTheAddressAndBackReturnsToTheRun) {
  const std::string code = *format::write_code({generator::generate({Mode::dash, 2}).cave});
  for (const bool races : {false, true}) {
    MemoryPlatform platform;
    Player player(platform);
    player.choose({"dash", "play"});
    play_a_moment(player);
    const auto hash = player["hash"];
    platform.link_forgotten = false;
    player.app.open_link(code);
    if (races) {
      player.choose({"race"});
      play_a_moment(player);
      player.app.lose_focus();
    }
    EXPECT_FALSE(platform.link_forgotten);
    EXPECT_EQ(Player(platform, code)["screen"], "shared");
    player.app.open_link("");
    EXPECT_EQ(player["screen"], "paused");
    EXPECT_EQ(player["hash"], hash);
  }
}

TEST(Links, OneThatIsDeclinedLeavesTheAddressOnceTheRunGoesOn) {
  MemoryPlatform platform;
  Player player(platform, "dash/1");
  play_a_moment(player);
  player.app.open_link(*format::write_code({generator::generate({Mode::dash, 2}).cave}));
  player.choose({"back", "resume"});
  player.wait(1);
  EXPECT_TRUE(platform.link_forgotten);
}

TEST(Links, OpenWithPunctuationAfterThemAndWhenTyped) {
  MemoryPlatform platform;
  EXPECT_EQ(Player(platform, "daily/2026-03-07.")["mode"], "daily");
  EXPECT_EQ(Player(platform, "puzzle/2)")["cave"], 2);
  Player player(platform);
  player.choose({"library", "code"});
  player.app.choose({.id = "code", .text = "(https://example.com/rockfall/#puzzle/2)"});
  player.choose({"open"});
  EXPECT_EQ(player["mode"], "puzzle");
}

std::string large_set(int number) {
  return "[game]\nName=Set " + std::to_string(number) + "\n; " + std::string(200'000, 'x') +
         "\n[cave]\n[/cave]\n[/game]\n";
}

TEST(FullStorage, SetsLeaveRoomForPlayAndAnImportSaysWhatItCouldNotKeep) {
  MemoryPlatform roomy;
  Player collector(roomy);
  MemoryPlatform small;
  small.quota = 100'000;
  small.most_sets = 2;
  Player player(small);
  for (int set = 0; set < 8; ++set) {
    collector.app.open_file("set.bd", large_set(set));
    player.app.open_file("set.bd", large_set(set + 8));
  }
  EXPECT_TRUE(player.sees("no room for this set"));
  collector.choose({"back", "back", "settings", "save", "export"});
  player.app.open_file("save.txt", roomy.offered);
  EXPECT_TRUE(player.sees("no room for 8 of its sets"));
  player.app.open_link("dash/1");
  play_a_moment(player);
  player.app.lose_focus();
  EXPECT_EQ(Player(small)["screen"], "paused");
}

TEST(Lessons, EachCountsInWhateverOrderTheyArePlayed) {
  MemoryPlatform platform;
  Player player(platform);
  player.choose({"dash", "lessons", "lesson-3"});
  player.tap("Escape");
  player.choose({"stuck", "skip"});
  quit(player);
  player.choose({"dash", "lessons"});
  EXPECT_EQ(player.app.menu()->controls[1].note, "");
  EXPECT_EQ(player.app.menu()->controls[2].note, "Done");
  player.choose({"lesson-1"});
  for (int lesson = 0; lesson < 2; ++lesson) {
    player.tap("Escape");
    player.choose({"stuck", "skip"});
  }
  EXPECT_EQ(format::read_save(platform.stored["save"])->lessons_passed, 3);
}

}  // namespace

}  // namespace rockfall::test
