// Sharing a set or one of its caves, and the marks that a set's goals award.
#include <gmock/gmock.h>

#include "base/random.hpp"
#include "format/code.hpp"
#include "format/lone_cave.hpp"
#include "format/range_coder.hpp"
#include "support/app.hpp"
#include "support/files.hpp"

namespace rockfall::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

// Walking right wins with one diamond. The other lies to the left.
std::string two_way_cave(const std::string& lines) {
  return "[cave]\nSize=6 3\nDiamondsRequired=1\nCaveTime=50\nFrameTime=150\n" + lines +
         "[map]\nWWWWWW\nWdPdXW\nWWWWWW\n[/map]\n[/cave]\n";
}

std::string pair_of_caves(const std::string& facts = "") {
  return "[BDCFF]\n[game]\nName=Corridors\nAuthor=A tester\nStory=Down we go\nOdd=kept\n" + facts +
         two_way_cave("Name=First\nRules=dash\nStory=Mind the gap\nGoalDiamonds=2\nGoalTime=5\n") +
         two_way_cave("Name=Second\nGoalTime=9\n") + "[/game]\n[/BDCFF]\n";
}

void hold(Player& player, const char* key, Steps steps) {
  player.app.key(key, app::KeyPhase::down);
  for (; steps > 0 && player["outcome"] == "playing"; --steps) {
    player.wait(1);
  }
  player.app.key(key, app::KeyPhase::up);
}

void walk_out(Player& player) {
  hold(player, "ArrowRight", 1000);
  ASSERT_EQ(player["outcome"], "won");
}

void start_cave(Player& player, const std::string& file, const char* cave) {
  player.app.open_file("set.bd", file);
  player.choose({cave, "play"});
}

json flags(bool cleared, bool diamonds, bool time) {
  return {{"cleared", cleared}, {"diamonds", diamonds}, {"time", time}};
}

std::string badges_on(const Player& player, const std::string& tile) {
  return std::ranges::find(player.app.menu()->controls, tile, &app::Control::id)->badges.spoken;
}

std::string message_for_set(MemoryPlatform& platform, const std::string& file) {
  Player sender(platform);
  sender.app.open_file("set.bd", file);
  sender.choose({"about", "share", "copy"});
  return platform.copied;
}

// Opens the file in the editor, and waits for the verdict.
void edit(Player& author, const std::string& file) {
  author.app.open_link("editor");
  author.app.open_file("set.bd", file);
  author.wait(120);
}

std::string shared_from_editor(Player& author, MemoryPlatform& platform) {
  author.tap("Escape");
  author.choose({"share"});
  author.wait(60);
  author.choose({"copy"});
  return platform.copied;
}

std::string draft_in(const MemoryPlatform& platform) {
  const auto draft = platform.stored.lower_bound("draft-");
  return draft != platform.stored.end() && draft->first.starts_with("draft-") ? draft->second : "";
}

void draw_a_cell(Player& author) {
  author.tap("Digit3");
  author.tap("ArrowDown");
  author.tap("Space");
  author.wait(60);
}

TEST(SharedSet, IsShownWholeAndJoinsTheLibraryOnce) {
  MemoryPlatform home;
  const std::string message = message_for_set(home, pair_of_caves());
  EXPECT_THAT(message, StartsWith("Can you clear Corridors, by A tester? It has 2 caves:\n"));

  MemoryPlatform away;
  for (int time = 0; time < 2; ++time) {
    Player other(away);
    other.app.open_file("message.txt", message);
    for (const char* words : {"Corridors", "A tester", "Down we go", "First", "Second"}) {
      EXPECT_TRUE(other.sees(words)) << words;
    }
    EXPECT_EQ(std::ssize(away.shelf), time);
    other.choose({"play"});
    EXPECT_EQ(other["mode"], "set");
    EXPECT_EQ(other["cave"], time + 1);
    walk_out(other);
  }
  ASSERT_EQ(away.shelf.size(), 1U);
  EXPECT_EQ(away.shelf.begin()->first, home.shelf.begin()->first);
  EXPECT_THAT(away.shelf.begin()->second, HasSubstr(pair_of_caves()));
}

TEST(SharedSet, KeepsTheNameThatOnlyItsFileGaveIt) {
  MemoryPlatform platform;
  const std::string message =
      message_for_set(platform, "[game]\n" + two_way_cave("") + "[/game]\n");
  EXPECT_THAT(format::read_code(message)->file, StartsWith("[game]\nName=set.bd\n"));
}

TEST(SharedSet, BackLeavesItForTheRunThatItInterrupted) {
  MemoryPlatform platform;
  Player player(platform, "dash/1");
  player.app.open_link(*format::write_code({.file = pair_of_caves(), .whole_set = true}));
  EXPECT_EQ(player["screen"], "shared-set");
  player.app.open_link("dash/1");
  EXPECT_EQ(player["screen"], "paused");
  EXPECT_TRUE(platform.shelf.empty());
}

TEST(SharedSet, SaysWhenItIsLongAndIsOnlyAFileWhenItDoesNotFit) {
  Random random(1);
  for (const auto& [letters, words] :
       {std::pair(2'000, "some chats allow only 2,000"), std::pair(70'000, "would not fit")}) {
    std::string noise(letters, ' ');
    for (char& letter : noise) {
      letter = format::base62[random.below(format::base62.size())];
    }
    const std::string file = pair_of_caves("Remark=" + noise + "\n");
    MemoryPlatform platform;
    Player player(platform);
    player.app.open_file("set.bd", file);
    player.choose({"about", "share"});
    EXPECT_TRUE(player.sees(words));
    EXPECT_EQ(player.sees("Copy"), letters == 2'000);
    player.choose({"file"});
    EXPECT_EQ(platform.offered, file);
  }
}

TEST(SharedCave, TheSolversMovesAreAProofAndNobodysGhost) {
  MemoryPlatform home;
  Player author(home);
  edit(author, pair_of_caves());
  const std::string message = shared_from_editor(author, home);
  EXPECT_TRUE(author.sees("The solver's proof"));
  EXPECT_THAT(message, StartsWith("Can you clear First, by A tester?\n"));

  MemoryPlatform away;
  Player other(away, message);
  other.wait(60);
  for (const char* words : {"By A tester", "Mind the gap", "The solver's proof", "spoiler"}) {
    EXPECT_TRUE(other.sees(words)) << words;
  }
  EXPECT_FALSE(other.sees("friend") || other.sees("ghost"));
  other.choose({"race"});
  EXPECT_EQ(other["goals"], (json{{"diamonds", 2}, {"seconds", 5}}));
  hold(other, "ArrowLeft", 40);
  EXPECT_EQ(other["ghost"], nullptr);

  Player editor(away, message);
  editor.choose({"edit"});
  draw_a_cell(editor);
  for (const char* line : {"Author=A tester", "Story=Mind the gap", "GoalDiamonds=2", "GoalTime=5",
                           "RecordedWith=Rockfall solver"}) {
    EXPECT_THAT(draft_in(away), HasSubstr(line));
  }
}

TEST(SharedCave, ASolversWinThatIsNoProofIsNotCalledOne) {
  for (const auto& [moves, words] :
       {std::pair("r2", "The solver's fast win"), std::pair("l", "A replay")}) {
    std::string file = two_way_cave("Rules=dash\n");
    file.insert(file.find("[/cave]"), std::string("[replay]\nRecordedWith=Rockfall solver\n") +
                                          "Movements=" + moves + "\n[/replay]\n");
    MemoryPlatform platform;
    Player other(platform, *format::write_code({.file = file}));
    other.wait(60);
    EXPECT_TRUE(other.sees(words)) << words;
    EXPECT_FALSE(other.sees("proof"));
  }
}

TEST(SharedCave, TheAuthorsWinIsNamedAndCanBeRaced) {
  MemoryPlatform platform;
  Player sender(platform);
  sender.app.open_file("won.bd", contents_of("data/released/won.bd"));
  sender.choose({"cave-1", "replay-2"});
  sender.tap("Escape");
  sender.choose({"share", "copy"});
  EXPECT_THAT(platform.copied, Not(HasSubstr("I cleared")));

  Player other(platform, platform.copied);
  EXPECT_TRUE(other.sees("The author's win"));
  other.choose({"race-author"});
  hold(other, "ArrowLeft", 40);
  EXPECT_NE(other["ghost"], nullptr);
}

TEST(SharedCave, ARunInASetKeepsItsAuthorThereAndBack) {
  MemoryPlatform platform;
  Player sender(platform);
  start_cave(sender, pair_of_caves(), "cave-2");
  walk_out(sender);
  sender.tap("KeyC");
  sender.choose({"copy"});
  EXPECT_THAT(platform.copied, StartsWith("I cleared Second"));

  Player other(platform, platform.copied);
  EXPECT_TRUE(other.sees("By A tester") && other.sees("Your friend's run"));
  other.choose({"race"});
  other.tap("KeyC");
  other.choose({"copy"});
  EXPECT_THAT(format::read_code(platform.copied)->file, HasSubstr("Author=A tester"));
}

TEST(SharedCave, ARunSharedLaterFromReplaysSaysAsMuchAsOneSharedAtOnce) {
  for (const char* cave : {"cave-1", "cave-2"}) {
    MemoryPlatform platform;
    Player sender(platform);
    start_cave(sender, pair_of_caves(), cave);
    walk_out(sender);
    sender.tap("KeyC");
    sender.choose({"copy"});
    const format::Shared at_once = *format::read_code(platform.copied);

    Player later(platform);
    later.choose({"leave", "library", "replays", "cave-1", "share-best", "copy"});
    const format::Shared kept = *format::read_code(platform.copied);
    const format::CaveInfo info = format::read_lone_cave_info(kept.file);
    EXPECT_EQ(info.author, "A tester") << cave;
    EXPECT_EQ(info.story, format::read_lone_cave_info(at_once.file).story) << cave;
    EXPECT_EQ(info.goals, format::read_lone_cave_info(at_once.file).goals) << cave;
    EXPECT_EQ(kept.cave, at_once.cave) << cave;
  }
}

TEST(SharedCave, ATestPlayHasTheDraftsAuthorAndStory) {
  MemoryPlatform platform;
  Player author(platform);
  edit(author, pair_of_caves());
  author.tap("Escape");
  author.choose({"test"});
  walk_out(author);
  author.tap("KeyC");
  author.choose({"copy"});
  const format::CaveInfo info =
      format::read_lone_cave_info(format::read_code(platform.copied)->file);
  EXPECT_EQ(info.author, "A tester");
  EXPECT_EQ(info.story, "Mind the gap");
}

TEST(SharedCave, ARunThatLosesNothingByItStillTakesTheFirstVersion) {
  for (const char* lines : {"Rules=dash\n", "Story=A classic cave's file holds this\n"}) {
    MemoryPlatform platform;
    Player sender(platform);
    start_cave(sender, two_way_cave(lines), "cave-1");
    walk_out(sender);
    sender.tap("KeyC");
    sender.choose({"copy"});
    EXPECT_THAT(platform.copied, HasSubstr("RFcave1"));
  }
}

TEST(SetMarks, AreEarnedInDifferentAttemptsAndSurviveAnExport) {
  MemoryPlatform platform;
  Player player(platform);
  start_cave(player, pair_of_caves(), "cave-1");
  EXPECT_EQ(player["goals"], (json{{"diamonds", 2}, {"seconds", 5}}));
  EXPECT_EQ(player["marks"], flags(false, false, false));
  walk_out(player);
  EXPECT_EQ(player["marks"], flags(true, false, true));

  Player second_tab(platform);
  start_cave(second_tab, pair_of_caves(), "cave-1");
  hold(second_tab, "ArrowLeft", 6 * steps_per_second);
  walk_out(second_tab);
  EXPECT_THAT(platform.announced, HasSubstr("You hold 3 of its 3 marks"));
  player.app.storage_changed();
  EXPECT_EQ(player["marks"], flags(true, true, true));

  second_tab.app.open_link("");
  second_tab.tap("Escape");
  second_tab.choose({"settings", "save", "export"});
  MemoryPlatform elsewhere;
  Player moved(elsewhere);
  moved.app.open_file("save.txt", platform.offered);
  moved.app.open_file("set.bd", pair_of_caves());
  EXPECT_TRUE(moved.sees("3 of 5 marks"));
  EXPECT_EQ(badges_on(moved, "cave-1"), "3 of 3 marks");
  EXPECT_EQ(badges_on(moved, "cave-2"), "0 of 2 marks");
}

TEST(SetMarks, AreKeptForEachLevelAndNeverForAGoalThatIsAbsent) {
  MemoryPlatform platform;
  Player player(platform);
  start_cave(player, pair_of_caves(), "cave-2");
  walk_out(player);
  EXPECT_EQ(player["marks"], flags(true, false, true));
  player.app.open_file("set.bd", pair_of_caves());
  EXPECT_EQ(badges_on(player, "cave-2"), "2 of 2 marks");
  player.choose({"level"});
  EXPECT_EQ(badges_on(player, "cave-2"), "0 of 2 marks");
}

TEST(SetMarks, HelpEarnsOnlyTheFirst) {
  MemoryPlatform platform;
  Player player(platform);
  start_cave(player, pair_of_caves(), "cave-1");
  player.tap("KeyH");
  player.choose({"accept"});
  player.wait(30);
  walk_out(player);
  EXPECT_EQ(player["marks"], flags(true, false, false));
}

TEST(SetMarks, ASetWithoutGoalsHasNone) {
  MemoryPlatform platform;
  Player player(platform);
  start_cave(player, two_way_cave(""), "cave-1");
  walk_out(player);
  EXPECT_EQ(player["goals"], nullptr);
  player.app.open_file("set.bd", two_way_cave(""));
  EXPECT_FALSE(player.sees("mark"));
  EXPECT_EQ(badges_on(player, "cave-1"), "");
}

TEST(SetMarks, TheCampaignsFileIsASetWithMarksOfItsOwn) {
  MemoryPlatform platform;
  Player player(platform);
  start_cave(player, contents_of("../caves/campaign.bd"), "cave-1");
  for (const auto& [key, cells] :
       {std::pair("ArrowRight", 13), std::pair("ArrowDown", 3), std::pair("ArrowLeft", 14)}) {
    for (int cell = 0; cell < cells; ++cell) {
      player.tap(key);
      player.wait(8);
    }
  }
  player.wait(60);
  EXPECT_EQ(player["marks"], flags(true, false, true));
  player.app.open_link("campaign/1");
  EXPECT_EQ(player["marks"], flags(false, false, false));
}

TEST(NewCaveAddress, OpensANewCaveAndAReloadComesBackToIt) {
  for (const std::string rules : {"dash", "rockfall", "classic"}) {
    MemoryPlatform platform;
    Player author(platform, "editor/" + rules);
    const json blank = author["editor"]["map"];
    draw_a_cell(author);
    ASSERT_NE(author["editor"]["map"], blank);
    EXPECT_EQ(draft_in(platform).find("Rules=" + rules) != std::string::npos, rules != "classic");
    EXPECT_EQ(Player(platform, "editor/" + rules)["editor"]["map"], author["editor"]["map"]);
  }
  MemoryPlatform platform;
  EXPECT_TRUE(Player(platform, "editor/chess").sees("should end in #editor/dash"));
}

}  // namespace
}  // namespace rockfall::test
