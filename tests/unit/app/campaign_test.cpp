// The campaign as a player meets it.
#include "storage/campaign.hpp"

#include <map>

#include "format/save.hpp"
#include "support/app.hpp"

namespace rockfall::test {
namespace {

using app::ProofOf;
using nlohmann::json;

struct CampaignPlay : testing::Test {
  // Presses each of the proof's commands just before its frame.
  void win(ProofOf goal = ProofOf::clearing) {
    constexpr std::array arrows{"", "ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"};
    const Moves proof = campaign.proof(player["cave"], goal);
    player.tap("Space");
    for (int frame = 0; frame < 20'000 && player["outcome"] == "playing"; ++frame) {
      const std::size_t step = player["steps"];
      if (const Command command = proof.at(step); command.direction != Direction::none) {
        player.app.key("KeyE", command.fire ? app::KeyPhase::down : app::KeyPhase::up);
        player.tap(arrows.at(static_cast<std::size_t>(command.direction)));
        player.app.key("KeyE", app::KeyPhase::up);
      }
      for (int wait = 0; wait < 30 && player["steps"] == step; ++wait) {
        player.wait(1);
      }
    }
    ASSERT_EQ(player["outcome"], "won");
  }

  [[nodiscard]] format::Save save() const { return *format::read_save(platform.stored.at("save")); }

  app::Campaign campaign;
  MemoryPlatform platform;
  Player player{platform};
};

TEST_F(CampaignPlay, IsTheTitlesFirstButtonAndANewPlayerDigsOnePressLater) {
  EXPECT_EQ(player.app.menu()->controls.front().id, "campaign");
  player.tap("Enter");
  EXPECT_EQ(player["mode"], "campaign");
  const json before = player["miner"];
  const Moves proof = campaign.proof(1, ProofOf::clearing);
  ASSERT_EQ(
      std::ranges::find_if(proof, [](Command command) { return command != Command{}; })->direction,
      Direction::right);
  player.tap("ArrowRight");
  player.wait(1);
  EXPECT_EQ(player["miner"]["x"], before["x"].get<int>() + 1) << "there is no wait for hatching";
}

TEST_F(CampaignPlay, MarksAreEarnedInDifferentTriesAndAResultWaits) {
  player.app.open_link("campaign/1");
  EXPECT_EQ(player["goals"], (json{{"diamonds", campaign.at(1).goals.diamonds},
                                   {"seconds", campaign.at(1).goals.seconds}}));
  win(ProofOf::time_goal);
  EXPECT_EQ(player["marks"], (json{{"cleared", true}, {"diamonds", false}, {"time", true}}));
  player.wait(10 * steps_per_second);
  ASSERT_EQ(player["cave"], 1);
  player.tap("KeyR");
  ASSERT_EQ(player["steps"], 0);
  win(ProofOf::diamond_goal);
  EXPECT_EQ(save().campaign.of(campaign.at(1).key), (format::Marks{true, true, true}));
  player.tap("Enter");
  EXPECT_EQ(player["cave"], 2);
  EXPECT_EQ(player["marks"]["cleared"], false);
}

TEST_F(CampaignPlay, HelpEarnsOnlyTheFirstMarkAndTheNextTryIsFreeOfIt) {
  player.app.open_link("campaign/1");
  player.tap("KeyH");
  player.choose({"accept"});
  player.tap("KeyH");
  win(ProofOf::time_goal);
  EXPECT_EQ(player["marks"], (json{{"cleared", true}, {"diamonds", false}, {"time", false}}));
  player.tap("KeyR");
  EXPECT_EQ(player["assisted"], false);
  win(ProofOf::time_goal);
  EXPECT_EQ(player["marks"]["time"], true);
}

TEST_F(CampaignPlay, TheTimeGoalsProofCanBeRaced) {
  player.app.open_link("campaign/2");
  player.tap("Space");
  player.wait(30);
  EXPECT_EQ(player["ghost"], nullptr);
  player.tap("Escape");
  player.choose({"key", "race"});
  player.tap("Space");
  player.wait(90);
  ASSERT_NE(player["ghost"], nullptr);
  EXPECT_NE(player["ghost"], player["miner"]);
}

TEST_F(CampaignPlay, AnAttemptSurvivesAReload) {
  player.app.open_link("campaign/7");
  player.tap("Space");
  player.wait(60);
  player.app.lose_focus();
  const Player later(platform);
  EXPECT_EQ(later["mode"], "campaign");
  EXPECT_EQ(later["cave"], 7);
  EXPECT_EQ(later["hash"], player["hash"]);
}

TEST_F(CampaignPlay, TheFinaleLeadsToTheEndingWhichPointsToTheSeventhWorld) {
  ASSERT_EQ(campaign.at(campaign.finale()).name, "The Mountain's Heart");
  player.app.open_link("campaign/66");
  win();
  player.tap("Enter");
  EXPECT_TRUE(player.sees("The end of the seam"));
  player.choose({"onward"});
  EXPECT_EQ(player["cave"], 67);
  EXPECT_NE(platform.announced.find("The Underside"), std::string::npos);
}

TEST_F(CampaignPlay, TheSeventhWorldIntroducesEachElementInItsFirstCave) {
  // What a player knows after the first six worlds.
  for (CaveNumber number = 1; number <= campaign.finale(); ++number) {
    player.app.open_link("campaign/" + std::to_string(number));
    player.tap("Space");
    player.wait(10);
  }
  const std::map<CaveNumber, std::vector<std::string>> firsts{
      {67, {"door", "door-key"}}, {68, {"teleporter"}},     {70, {"nitro"}},
      {72, {"biter", "lava"}},    {74, {"gravity-switch"}}, {75, {"pot", "skeleton"}}};
  for (CaveNumber number = campaign.finale() + 1; number <= campaign.size(); ++number) {
    const auto known = save().met;
    player.app.open_link("campaign/" + std::to_string(number));
    player.tap("Space");
    player.wait(10);
    std::vector<std::string> met;
    std::ranges::copy_if(save().met, std::back_inserter(met), [&](const std::string& word) {
      return std::ranges::count(known, word) == 0;
    });
    EXPECT_EQ(met, firsts.contains(number) ? firsts.at(number) : std::vector<std::string>())
        << number;
  }
}

TEST_F(CampaignPlay, TheLastCaveLeadsToAnEndingOfItsOwn) {
  player.app.open_link("campaign/" + std::to_string(campaign.size()));
  win();
  player.tap("Enter");
  EXPECT_EQ(player["screen"], "complete");
  EXPECT_TRUE(player.sees("Out the other side"));
  player.choose({"map"});
  EXPECT_EQ(player["screen"], "campaign");
  player.app.open_link("campaign/" + std::to_string(campaign.size() + 1));
  EXPECT_EQ(player["screen"], "notice");
}

TEST(CampaignProgress, ThreeCavesAreOpenAtATime) {
  const app::Campaign campaign;
  format::MarkBook book;
  EXPECT_TRUE(campaign.is_open(book, 3));
  EXPECT_FALSE(campaign.is_open(book, 4));
  book.add(campaign.at(2).key, {.cleared = true});
  book.add(campaign.at(9).key, {.cleared = true});
  EXPECT_TRUE(campaign.is_open(book, 4));
  EXPECT_FALSE(campaign.is_open(book, 5));
  EXPECT_TRUE(campaign.is_open(book, 9));
  EXPECT_EQ(campaign.next_to_clear(book), 1);
}

TEST(CampaignProgress, TheFinaleOpensThreeCavesOfTheSeventhWorldWhateverWasLeftForLater) {
  const app::Campaign campaign;
  format::MarkBook book;
  for (CaveNumber number = 2; number < 66; ++number) {
    book.add(campaign.at(number).key, {.cleared = true});
  }
  EXPECT_TRUE(campaign.is_open(book, 66));
  EXPECT_FALSE(campaign.is_open(book, 67));
  book.add("the-mountain's-heart", {.cleared = true});
  EXPECT_TRUE(campaign.is_open(book, 1));
  EXPECT_TRUE(campaign.is_open(book, 69));
  EXPECT_FALSE(campaign.is_open(book, 70));
  book.add("first-light", {.cleared = true});
  EXPECT_EQ(campaign.next_to_clear(book), 67);
  EXPECT_EQ(campaign.caves_cleared(book), 66);
}

TEST(CampaignProgress, IsMergedMarkByMarkAndKeepsCavesThatItDoesNotKnow) {
  format::Save here;
  format::Save there;
  here.campaign.add("first-light", {.cleared = true, .time = true});
  there.campaign.add("first-light", {.cleared = true, .diamonds = true});
  there.campaign.add("of-another-version", {.cleared = true});
  const format::Save both =
      *format::read_save(format::unite_saves(write_save(here), write_save(there)));
  EXPECT_EQ(both.campaign.of("first-light").count(), 3);
  EXPECT_EQ(both.campaign.of("of-another-version").count(), 1);
}

TEST(Elements, AreIntroducedOnceWithTheStoryAndStayInThePauseMenusKey) {
  MemoryPlatform platform;
  const std::string file =
      "[cave]\nStory=Line one\\nLine two\nSize=7 3\nDiamondsRequired=1\n[map]\nWWWWWWW\nWPdXWCW\n"
      "WWWWWWW\n[/map]\n[/cave]\n";
  for (const bool first_time : {true, false}) {
    Player player(platform);
    player.app.open_file("set.bd", file);
    player.choose({"play"});
    EXPECT_NE(platform.announced.find("Line one\nLine two"), std::string::npos);
    EXPECT_EQ(platform.announced.find("butterfly") != std::string::npos, first_time);
    EXPECT_EQ(platform.announced.find("Hold E") != std::string::npos, first_time);
    player.tap("Space");
    player.wait(10);
    player.tap("Escape");
    player.choose({"key"});
    EXPECT_TRUE(player.sees("Butterfly"));
    EXPECT_TRUE(player.sees("Line two"));
    EXPECT_FALSE(player.sees("Amoeba"));
  }
}

}  // namespace

}  // namespace rockfall::test
