#include "support/app.hpp"
#include "support/files.hpp"

namespace rockfall::test {
namespace {

// Walking right wins it, with one diamond.
std::string cave(const std::string& name, const std::string& row = "WPdXW",
                 const std::string& extra = "") {
  return "[cave]\nName=" + name +
         "\nSize=5 3\nDiamondsRequired=1\nDiamondValue=10\nTimeValue=0\nCaveTime=50\n" + extra +
         "[map]\nWWWWW\n" + row + "\nWWWWW\n[/map]\n[/cave]\n";
}

std::string set_of(const std::string& caves, const std::string& facts = "") {
  return "[BDCFF]\n[game]\nName=Trial\n" + facts + caves + "[/game]\n[/BDCFF]\n";
}

class Sets : public testing::Test {
 protected:
  void open(const std::string& text) { player.app.open_file("trial.bd", text); }
  void choose(const char* id) { player.app.choose({id}); }

  void play(const std::string& text) {
    open(text);
    choose("play");
  }

  void win() {
    player.app.key("ArrowRight", app::KeyPhase::down);
    for (int step = 0; step < 1000 && player["outcome"] != "won"; ++step) {
      player.wait(1);
    }
    player.app.key("ArrowRight", app::KeyPhase::up);
    ASSERT_EQ(player["outcome"], "won");
    player.tap("Enter");
  }

  void begin() {
    player.tap("ArrowUp");
    player.wait(30);
  }

  void give_up() {
    begin();
    player.tap("Escape");
    choose("retry");
  }

  [[nodiscard]] bool shows(std::string_view words) const { return player.sees(words); }

  bool in_cave(std::string_view name) { return platform.announced.starts_with(name); }

  MemoryPlatform platform;
  Player player{platform};
};

TEST_F(Sets, GivingUpCostsALifeAtOnceAndTheLastEndsTheRun) {
  play(set_of(cave("One"), "Lives=2 9\n"));
  give_up();
  EXPECT_EQ(player["lives"], 1);
  give_up();
  EXPECT_TRUE(shows("Game over"));
}

TEST_F(Sets, BonusLivesStopAtTheGreatestNumber) {
  play(set_of(cave("One"), "Lives=3 4\nBonusLife=10\n"));
  win();
  EXPECT_EQ(player["lives"], 4);
  win();
  EXPECT_EQ(player["lives"], 4);
}

TEST_F(Sets, AnIntermissionIsPlayedOnceAndCostsNoLife) {
  play(set_of(cave("One") + cave("Bonus", "WPdXW", "Intermission=true\n") + cave("Three")));
  win();
  give_up();
  EXPECT_TRUE(in_cave("Three"));
  EXPECT_EQ(player["lives"], 3);
}

TEST_F(Sets, TheLastLevelCompletesTheSet) {
  play(set_of(cave("One")));
  for (int level = 1; level <= 5; ++level) {
    ASSERT_EQ(player.app.menu(), nullptr);
    win();
  }
  EXPECT_TRUE(shows("Set complete") && shows("50 points"));
}

TEST_F(Sets, ARefusedCaveNamesItsCauseAndIsPassedOver) {
  open(set_of(cave("One") + cave("Adrift", "WPdXW", "Gravitation=none\n") + cave("Three")));
  choose("cave-2");
  EXPECT_TRUE(shows("no gravity"));
  choose("back");
  choose("play");
  win();
  EXPECT_TRUE(in_cave("Three"));
}

TEST_F(Sets, ACaveWithNoExitCanBeSkipped) {
  play(set_of(cave("Shut", "WPd.W") + cave("Two")));
  player.tap("Escape");
  player.choose({"stuck", "skip"});
  EXPECT_TRUE(in_cave("Two"));
  EXPECT_EQ(player["lives"], 3);
}

TEST_F(Sets, ARunResumesAfterClosing) {
  play(set_of(cave("One") + cave("Two")));
  win();
  give_up();
  begin();
  player.tap("Escape");
  const Player later(platform);
  for (const char* field : {"hash", "lives", "score"}) {
    EXPECT_EQ(later[field], player[field]) << field;
  }
}

TEST_F(Sets, ScoresOutlastTheSet) {
  const std::string text = set_of(cave("One") + cave("Two"));
  play(text);
  win();
  open(text);
  EXPECT_TRUE(shows("1 of 2 won. Best score 10."));
  choose("about");
  choose("remove");
  choose("remove");
  EXPECT_FALSE(shows("Trial"));
  open(text);
  EXPECT_TRUE(shows("1 of 2 won. Best score 10."));
}

TEST_F(Sets, ABinarySetIsNamedAfterItsFileAndKeptAsText) {
  const std::string bytes = contents_of("data/classic/binary/plc.gds");
  player.app.open_file("Deep_Mine.gds", bytes);
  EXPECT_TRUE(shows("Deep Mine"));
  EXPECT_TRUE(shows("0 of 10 won"));
  EXPECT_FALSE(shows("damaged"));
  player.app.open_file("Renamed.gds", bytes);

  app::Storage later(platform);
  ASSERT_EQ(platform.shelf.size(), 1U);
  const std::string id = platform.shelf.begin()->first;
  EXPECT_EQ((*later.library.open(id))->info().name, "Renamed");
  EXPECT_TRUE(later.library.shelf().text(id)->starts_with("[BDCFF]\n"));
  choose("play");
  EXPECT_TRUE(in_cave("Cave 01"));
}

TEST_F(Sets, ADamagedBinarySetSaysWhatWasLost) {
  player.app.open_file("old.gds", contents_of("data/classic/binary/plc-cut-short.gds"));
  EXPECT_TRUE(shows("The GDash file is damaged, so only 2 caves could be read"));
  player.app.open_file("bad.gds", contents_of("data/classic/binary/refuse-no-cave.gds"));
  EXPECT_TRUE(shows("damaged: its first cave is cut short"));
}

TEST_F(Sets, ASetThatStorageRefusesStillPlays) {
  platform.full = true;
  open(set_of(cave("One") + cave("Two")));
  EXPECT_TRUE(shows("no room"));
  choose("play");
  win();
  EXPECT_TRUE(in_cave("Two"));
}

TEST_F(Sets, AReplayIsWatchedAndSetsNoRecord) {
  open(set_of(cave("One", "WPdXW", "[replay]\nMovements=r60\n[/replay]\n")));
  choose("cave-1");
  choose("replay-1");
  player.wait(1000);
  EXPECT_EQ(player["message"], "Won, with 10 points");
  player.tap("Escape");
  choose("back");
  choose("back");
  EXPECT_TRUE(shows("0 of 1 won"));
}

TEST_F(Sets, ChoosingACaveReturnsToWhereThePlayerWasAndCountsByLevel) {
  std::string caves;
  for (const char* name : {"A", "B", "C", "D", "E", "F"}) {
    caves += cave(name);
  }
  open(set_of(caves));
  player.choose({"level", "cave-5", "play"});
  win();
  player.tap("Escape");
  player.choose({"key", "set"});
  EXPECT_TRUE(shows("1 of 6 won at level 2"));
  EXPECT_EQ(player.app.menu()->grid.middle, 5);
  choose("level");
  EXPECT_TRUE(shows("0 of 6 won at level 3"));
}

}  // namespace
}  // namespace rockfall::test
