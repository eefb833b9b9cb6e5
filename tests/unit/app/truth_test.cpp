// The game says only what is so, of results, imports, streaks and files.
#include <gmock/gmock.h>

#include "format/code.hpp"
#include "format/moves.hpp"
#include "format/save.hpp"
#include "generator/daily.hpp"
#include "generator/generator.hpp"
#include "play/recording.hpp"
#include "storage/storage.hpp"
#include "support/app.hpp"
#include "support/caves.hpp"

namespace rockfall::test {
namespace {

const Moves& first_proof() {
  static const Moves proof = generator::generate({Mode::dash, 1}).proof;
  return proof;
}

void lose_every_life(Player& player) {
  for (int life = 0; life < play::starting_lives; ++life) {
    player.tap("Space");
    player.wait(2);
    player.tap("KeyR");
  }
  ASSERT_EQ(player["screen"], "game-over");
}

TEST(NewBest, IsStillNewAfterTheGameWasClosed) {
  MemoryPlatform platform;
  Player first(platform, "dash/1");
  first.perform(first_proof());
  first.tap("Space");
  first.app.lose_focus();
  Player second(platform);
  second.choose({"resume"});
  lose_every_life(second);
  EXPECT_TRUE(second.sees("best yet"));

  second.choose({"again"});
  second.perform(first_proof());
  second.tap("Space");
  lose_every_life(second);
  EXPECT_FALSE(second.sees("best yet")) << "equalling the best is not a new one";
}

TEST(NewBest, IsNotPraisedForFailingCaveOne) {
  MemoryPlatform platform;
  Player player(platform, "dash/1");
  player.perform(first_proof(), 25);
  lose_every_life(player);
  ASSERT_GT(player["best"]["dash"], 0);
  EXPECT_FALSE(player.sees("best yet"));
}

TEST(NewBest, CountsIfItWasSetBeforeHelp) {
  MemoryPlatform platform;
  Player player(platform, "dash/1");
  player.perform(first_proof());
  player.tap("Space");
  player.tap("KeyH");
  player.choose({"accept"});
  player.tap("KeyH");
  lose_every_life(player);
  EXPECT_TRUE(player.sees("before help are your best yet"));
}

TEST(Import, NamesTheSettingsThatCameAndIsFoundInsideALetter) {
  MemoryPlatform platform;
  Player player(platform);
  const std::string save = format::write_save({.settings = {.speed = 50, .keys = "hint KeyT"}});
  player.app.open_file("save.txt", "Here is my save:\n\n" + save + "\nBye!\n");
  EXPECT_TRUE(player.sees("keys, game speed"));
  player.app.open_file("save.txt", save);
  EXPECT_TRUE(player.sees("Nothing was replaced"));
}

struct DailyTruth : testing::Test {
  void win(Day day) {
    player.perform(generator::generate(generator::daily_cave(day)).proof);
    player.tap("Space");
    ASSERT_EQ(player["screen"], "complete");
  }

  void fail() {
    player.tap("Space");
    player.wait(2);
    player.tap("KeyR");
  }

  MemoryPlatform platform;
  Player player{platform, "daily"};
};

TEST_F(DailyTruth, TheTryAndTheScoreAreOfOneAttempt) {
  player.tap("KeyH");
  player.choose({"accept"});
  player.tap("KeyH");
  win(platform.date);
  EXPECT_TRUE(player.sees("first try"));
  player.choose({"again"});
  fail();
  fail();
  win(platform.date);
  player.choose({"share", "copy"});
  EXPECT_THAT(platform.copied, testing::HasSubstr("\n" + player["score"].dump() + " points"));
  EXPECT_THAT(platform.copied, testing::HasSubstr("on try 4"));
}

TEST_F(DailyTruth, TheCalendarFollowsTheDateAndKeepsEachResult) {
  win(platform.date);
  player.choose({"leave"});
  EXPECT_TRUE(player.sees("Today's result"));
  ++platform.date;
  player.app.storage_changed();
  EXPECT_TRUE(player.sees("Play today's cave"));
  player.choose({"day-2026-03-07", "share", "copy"});
  EXPECT_THAT(platform.copied, testing::StartsWith("Rockfall daily 2026-03-07 ⭐➖⏱️\n"));
  player.choose({"back", "back", "day-2026-03-02"});
  EXPECT_EQ(player["map"],
            map_of(generator::generate(generator::daily_cave(day_of(2026, 3, 2))).cave.cells));
}

TEST_F(DailyTruth, AWinThroughAFriendsLinkCountsUnlessTheCaveWasChanged) {
  const generator::Dealt dealt = generator::generate(generator::daily_cave(platform.date));
  win(platform.date);
  player.choose({"share", "copy"});
  format::Shared easier = *format::read_code(platform.copied);
  Cave longer = *easier.cave.own();
  ++longer.seconds;
  easier.cave = longer;
  for (const bool genuine : {true, false}) {
    MemoryPlatform theirs;
    Player other(theirs);
    other.app.open_file("The text", genuine ? platform.copied : *format::write_code(easier));
    other.choose({"race"});
    other.perform(dealt.proof);
    ASSERT_EQ(other["outcome"], "won");
    other.tap("Space");
    other.choose({"leave"});
    EXPECT_EQ(other.sees("Streak: 1 day"), genuine);
  }
}

TEST_F(DailyTruth, ADayCountsWhenItHasCome) {
  win(platform.date);
  player.app.open_link("daily/2026-03-08");
  win(platform.date + 1);
  EXPECT_TRUE(player.sees("joins your streak on its day"));
  player.choose({"leave"});
  EXPECT_TRUE(player.sees("Streak: 1 day"));
  EXPECT_TRUE(player.sees("Longest: 1."));
  ++platform.date;
  player.app.storage_changed();
  EXPECT_TRUE(player.sees("Streak: 2 days"));
}

play::Run run_of(const AnyCave& cave, std::string_view text) {
  play::Run run({cave, {}, 2});
  const auto moves = format::read_moves(text);
  Events events;
  for (const Command command : *moves) {
    run.advance(command, events);
  }
  return run;
}

TEST(Puzzles, RankByMovesAndNotByTime) {
  MemoryPlatform platform;
  app::Storage storage(platform);
  const Cave puzzle = [] {
    Cave cave = cave_of({"WWWWWW", "W.PdXW", "WWWWWW"});
    cave.name = "Puzzle 2";
    cave.seconds = puzzle_seconds;
    return cave;
  }();
  storage.replays.keep(run_of(puzzle, ".200 r2"));
  storage.replays.keep(run_of(puzzle, "l r3"));
  EXPECT_EQ(storage.replays.find(play::identity_of(puzzle), app::Take::best)->tally.moves, 2);
}

TEST(ReplayFiles, ShowWhatReplayingGivesAndThatHelpWasUsed) {
  play::Recording recording =
      play::recording_of(run_of(cave_of({"WWWWW", "WPdXW", "WWWWW"}), "r2"));
  recording.assisted = true;
  std::string file = play::write_replay_file(recording);
  file.replace(file.find("Score=40"), 8, "Score=9999");
  MemoryPlatform platform;
  Player player(platform);
  player.app.open_file("replay.bd", file);
  EXPECT_EQ(player["assisted"], true);
  player.tap("KeyG");
  player.choose({"cave-1"});
  player.wait(5);
  EXPECT_TRUE(player.sees("Won with 40 points"));
  EXPECT_TRUE(player.sees("with help"));
  EXPECT_FALSE(player.sees("9,999"));
}

TEST(Problems, AreShownOnTheCavesScreenAndInTheEditor) {
  MemoryPlatform platform;
  Player player(platform);
  player.app.open_file("odd.bd", std::string("[cave]\nSize=5 3\nDiamondsRequired=1\nCaveTime: 9\n"
                                             "PALTiming=true\n[map]\nWWWWW\nWPdXW\nWWWWW\n[/map]\n"
                                             "[/cave]\n"));
  player.choose({"cave-1"});
  EXPECT_TRUE(player.sees("Line 4"));
  EXPECT_TRUE(player.sees("1.2"));
  player.choose({"edit"});
  EXPECT_EQ(player["editor"]["problems"].size(), 1U);
  player.tap("Escape");
  player.choose({"problems"});
  EXPECT_TRUE(player.sees("CaveTime"));
}

TEST(Levels, TheBuiltInSetHasOnlyOne) {
  MemoryPlatform platform;
  Player player(platform);
  player.choose({"library", "set-classic"});
  ASSERT_EQ(player["screen"], "set");
  EXPECT_FALSE(player.sees("evel"));
}

}  // namespace

}  // namespace rockfall::test
