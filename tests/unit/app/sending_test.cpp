// What a share says, how a newcomer is welcomed, and how a save is kept from being erased.
#include <gmock/gmock.h>

#include "format/code.hpp"
#include "play/cave_supply.hpp"
#include "support/app.hpp"

namespace rockfall::test {
namespace {

using testing::HasSubstr;
using testing::MatchesRegex;
using testing::StartsWith;

struct PhonePlatform : MemoryPlatform {
  void share(std::string_view text, std::string_view /*file_name*/, std::string_view png) override {
    sent = text;
    sent_picture = png;
  }
  std::string address() override { return home; }
  void ask_to_keep_storage() override { ++times_asked; }

  std::string home = "https://example.org/game/";
  std::string sent;
  std::string sent_picture;
  int times_asked = 0;
};

void win_first_dash_cave(Player& player) {
  player.perform(play::CaveSupply().take({Mode::dash, 1}).proof);
  ASSERT_EQ(player["outcome"], "won");
}

TEST(Sending, TheShareSheetGetsASentenceAndALinkThatHoldsTheWin) {
  PhonePlatform platform;
  Player player(platform, "dash/1");
  player.app.follow_system({.shares_text = true, .shares_pictures = true});
  win_first_dash_cave(player);
  player.tap("KeyC");
  player.choose({"send"});
  EXPECT_THAT(platform.sent, MatchesRegex("I cleared Dash 1 in [0-9.]+ s\\. Beat my ghost:\n"
                                          "https://example.org/game/#RFcave[A-Za-z0-9]+"));
  EXPECT_FALSE(format::read_code(platform.sent)->moves.empty());
  EXPECT_EQ(platform.sent_picture, "");

  player.choose({"picture"});
  EXPECT_THAT(platform.sent_picture, StartsWith("\x89PNG"));

  player.app.choose({.id = "run", .value = 0});
  player.choose({"send"});
  EXPECT_THAT(platform.sent, StartsWith("Can you clear Dash 1?\n"));
  EXPECT_TRUE(format::read_code(platform.sent)->moves.empty());
}

TEST(Sending, ACodeSaysHowToOpenItAndTheWholeMessageOpens) {
  MemoryPlatform platform;
  Player player(platform, "dash/1");
  player.tap("KeyC");
  EXPECT_FALSE(player.sees("Send"));
  player.choose({"copy"});
  EXPECT_THAT(platform.copied, HasSubstr("Open a code"));
  player.app.open_file("The text", platform.copied);
  EXPECT_EQ(player["screen"], "shared");
}

TEST(Sending, ACaveNameNeverSpoilsTheMessage) {
  for (const char* name : {"[cave]", "RFcave1", "#dash/3"}) {
    Cave cave = play::CaveSupply().take({Mode::dash, 1}).cave;
    cave.name = name;
    PhonePlatform platform;
    Player player(platform, *format::write_code({cave}));
    player.choose({"race"});
    player.tap("KeyC");
    player.choose({"copy"});
    Player reader(platform);
    reader.app.open_file("The text", platform.copied);
    EXPECT_EQ(reader["screen"], "shared") << name;
    EXPECT_TRUE(reader.sees(name));
  }
}

TEST(Sending, ARaceEndsByInvitingOnlyANewcomerToTheCampaign) {
  const generator::Dealt dealt = play::CaveSupply().take({Mode::dash, 1});
  for (const bool newcomer : {true, false}) {
    MemoryPlatform platform;
    if (!newcomer) {
      format::Save save;
      save.campaign.add("first-light", {.cleared = true});
      platform.stored["save"] = format::write_save(save);
    }
    Player player(platform, *format::write_code({dealt.cave, dealt.proof}));
    player.choose({"race"});
    win_first_dash_cave(player);
    player.tap("Space");
    ASSERT_EQ(player.sees("Start the campaign"), newcomer);
    if (newcomer) {
      player.choose({"campaign"});
      EXPECT_EQ(player["mode"], "campaign");
    }
  }
}

TEST(Safekeeping, APlayerWithSomethingToLoseIsToldOnce) {
  constexpr std::string_view advice = "can erase your progress";
  PhonePlatform platform;
  Player player(platform, "dash/1");
  player.app.follow_system({.may_erase_storage = true, .installable = true});
  player.tap("KeyP");
  EXPECT_FALSE(player.sees(advice));
  EXPECT_EQ(platform.times_asked, 0);
  player.tap("Escape");

  win_first_dash_cave(player);
  EXPECT_EQ(platform.times_asked, 1);
  player.tap("Space");
  player.tap("KeyP");
  EXPECT_TRUE(player.sees(advice));
  EXPECT_TRUE(player.sees("home screen"));
  player.tap("Escape");
  player.tap("Space");
  player.wait(2);
  player.tap("KeyP");
  EXPECT_FALSE(player.sees(advice));
  EXPECT_EQ(platform.times_asked, 1);

  Player next_day(platform);
  next_day.app.follow_system({.may_erase_storage = true});
  EXPECT_FALSE(next_day.sees(advice));
}

TEST(Safekeeping, NothingIsSaidWhereStorageIsSafe) {
  PhonePlatform platform;
  Player player(platform, "dash/1");
  win_first_dash_cave(player);
  player.tap("KeyP");
  EXPECT_FALSE(player.sees("erase"));
  player.app.follow_system({.may_erase_storage = true});
  EXPECT_TRUE(player.sees("erase"));
}

TEST(Overview, TheCaveWaitsUntilTheNextMoveEndsIt) {
  MemoryPlatform platform;
  Player player(platform, "rockfall/20");
  const auto cell_after = [&](Steps steps) {
    for (Steps step = 0; step < steps; ++step) {
      player.wait(1);
      player.app.draw();
    }
    return player["targets"]["miner"]["width"].get<float>();
  };
  EXPECT_LT(cell_after(1), 10);
  player.tap("Space");
  EXPECT_GT(cell_after(25), 20);
  player.tap("KeyV");
  const Steps steps = player["steps"];
  EXPECT_LT(cell_after(25), 10);
  EXPECT_EQ(player["steps"], steps);
  player.tap("ArrowUp");
  EXPECT_GT(cell_after(25), 20);
  EXPECT_GT(player["steps"], steps);
}

}  // namespace
}  // namespace rockfall::test
