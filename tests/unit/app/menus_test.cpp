// Finding one's way about the menus.
#include <set>

#include "format/save.hpp"
#include "support/app.hpp"

namespace rockfall::test {
namespace {

std::vector<std::string> ids_in(const Player& player) {
  std::vector<std::string> ids;
  for (const app::Control& control : player.app.menu()->controls) {
    ids.push_back(control.id);
  }
  return ids;
}

void reach_in_dash(MemoryPlatform& platform, CaveNumber cave) {
  format::Save save;
  save.record(Mode::dash).reached = cave;
  platform.stored["save"] = format::write_save(save);
}

TEST(Title, StartsDashAndRockfallAtCaveOneInTwoPresses) {
  MemoryPlatform platform;
  reach_in_dash(platform, 9);
  for (const char* mode : {"dash", "rockfall"}) {
    Player player(platform);
    EXPECT_EQ(ids_in(player), (std::vector<std::string>{"campaign", "dash", "rockfall", "puzzles",
                                                        "daily", "library", "editor", "settings"}));
    player.choose({mode});
    player.tap("Enter");
    EXPECT_EQ(player["mode"], mode);
    EXPECT_EQ(player["cave"], 1);
    EXPECT_EQ(player["lives"], 3);
  }
}

TEST(Title, DoesNotOfferToContinueARunThatHasNoLivesLeft) {
  MemoryPlatform platform;
  Player player(platform, "dash/1");
  for (int life = 0; life < 2; ++life) {
    player.tap("Space");
    player.wait(2);
    player.tap("KeyR");
  }
  player.tap("Space");
  while (player["outcome"] == "playing") {
    player.wait(10 * steps_per_second);
  }
  ASSERT_EQ(player["lives"], 0);
  EXPECT_NE(player["actions"][0], "Continue");
  player.app.open_link("editor");
  player.choose({"back"});
  EXPECT_FALSE(player.sees("Continue"));
}

TEST(Pause, HasAtMostSevenButtonsEvenWhenTheSaveFails) {
  for (const char* link : {"campaign/1", "dash/1", "puzzle/1", "daily"}) {
    for (const bool full : {false, true}) {
      MemoryPlatform platform;
      platform.full = full;
      Player player(platform, link);
      player.tap("Space");
      player.wait(30);
      player.tap("Escape");
      EXPECT_EQ(ids_in(player).size(), 7U) << link;
      EXPECT_EQ(player.sees("Save to a file"), full);
    }
  }
}

TEST(Pause, StuckGivesHelpWithNoSecondQuestion) {
  MemoryPlatform platform;
  Player player(platform, "dash/1");
  player.tap("Escape");
  player.choose({"stuck"});
  EXPECT_TRUE(player.sees("sets no best"));
  player.choose({"hint"});
  EXPECT_EQ(player["screen"], "playing");
  EXPECT_EQ(player["hint"]["verdict"], "proven");
  EXPECT_EQ(player["assisted"], true);
}

TEST(Lists, HoldOnlyWhatIsNearTheViewAndKeepTheirPlace) {
  MemoryPlatform platform;
  reach_in_dash(platform, 5'000);
  Player player(platform);
  player.choose({"dash"});
  EXPECT_TRUE(player.sees("Cave 5000"));
  EXPECT_LT(ids_in(player).size(), 30U);
  player.app.focus("dash-5000");
  player.app.scroll_list_to(700);
  EXPECT_EQ(player["focus"], "dash-701");
  player.choose({"lessons", "back"});
  EXPECT_TRUE(player.sees("Cave 701"));
  player.choose({"dash-702"});
  EXPECT_EQ(player["cave"], 702);
}

TEST(Lists, KeysReachEveryTileAndTheBarFromAnyRow) {
  MemoryPlatform platform;
  reach_in_dash(platform, 40);
  Player player(platform);
  player.choose({"dash"});
  player.tap("ArrowUp");
  for (int row = 0; row < 40 && player["focus"] != "dash-2"; ++row) {
    player.tap("ArrowUp");
  }
  std::set<std::string> seen;
  for (int press = 0; press < 100 && player["focus"] != "play"; ++press) {
    seen.insert(player["focus"].get<std::string>());
    player.tap("ArrowDown");
  }
  EXPECT_EQ(seen.size(), 26U) << "The right of two columns, for caves 1 to 52.";
  player.app.scroll_list_to(20);
  player.app.focus("dash-21");
  player.tap("ArrowLeft");
  EXPECT_EQ(player["focus"], "play");
}

TEST(Words, ANewPlayerMeetsNoJargon) {
  MemoryPlatform platform;
  for (const std::vector<std::string>& path : std::vector<std::vector<std::string>>{
           {}, {"dash"}, {"puzzles"}, {"daily"}, {"library"}, {"editor"}, {"settings", "help"}}) {
    Player player(platform);
    for (const std::string& id : path) {
      player.choose({id});
    }
    for (const char* word : {"BDCFF", "proof", "proven"}) {
      EXPECT_FALSE(player.sees(word)) << word << " in " << player["screen"];
    }
  }
}

}  // namespace
}  // namespace rockfall::test
