// Uses only the public headers, as a program outside the project would.
#include <gtest/gtest.h>

#include "rockfall/cave.hpp"
#include "rockfall/game.hpp"
#include "rockfall/solver.hpp"
#include "support/files.hpp"

namespace rockfall::api {
namespace {

using Rows = std::vector<std::string>;

constexpr std::string_view broken_then_whole = R"([game]
CaveTime=30
[cave]
Rules=chess
[/cave]
[cave]
Name=Corridor
Author=Someone
Rules=dash
DiamondsRequired=1
FrameTime=150
[map]
PdX
[/map]
[/cave]
[/game])";

Cave corridor() {
  return read_caves(broken_then_whole).caves.at(0);
}

TEST(PublicGame, ElementsTellApartWhatTheMapShowsAlike) {
  const Game game(read_caves("[mapcodes]\n1=KEY1\n2=BITERu\n[/mapcodes]\n[cave]\nSize=4 "
                             "1\n[map]\nP12g\n[/map]\n[/cave]")
                      .caves.at(0));
  EXPECT_EQ(game.map(), Rows{"P__g"});
  EXPECT_EQ(game.elements().at(0), (Rows{"INBOX", "KEY1", "BITERu", "GHOST"}));
  EXPECT_EQ(Game(corridor()).elements().at(0), (Rows{"INBOX", "DIAMOND", "OUTBOX"}));
}

TEST(PublicCaves, ABrokenCaveDoesNotHideTheNext) {
  const CaveFile file = read_caves(broken_then_whole);
  ASSERT_EQ(file.errors.size(), 1U);
  EXPECT_EQ(file.errors[0].cave, 1);
  EXPECT_EQ(file.errors[0].line, 4);
  ASSERT_EQ(file.caves.size(), 1U);
  EXPECT_EQ(file.caves[0].name(), "Corridor");
  EXPECT_EQ(file.caves[0].quota(), 1);
  EXPECT_EQ(file.caves[0].map(), Rows{"PdX"});
}

TEST(PublicCaves, ADamagedBinarySetGivesItsWholeCavesAndAnError) {
  const CaveFile file = read_caves(test::contents_of("data/classic/binary/dlb-cut-short.gds"));
  ASSERT_EQ(file.caves.size(), 1U);
  EXPECT_EQ(file.caves[0].name(), "Cave A");
  ASSERT_EQ(file.errors.size(), 1U);
  EXPECT_EQ(file.errors[0].cave, 2);
}

TEST(PublicCaves, ABrokenFileBlamesNoCave) {
  const CaveFile file = read_caves("[cave]");
  EXPECT_TRUE(file.caves.empty());
  EXPECT_EQ(file.errors.at(0).cave, 0);
}

TEST(PublicCaves, WritingKeepsUnknownAndInheritedSettings) {
  const std::string text = write_caves(std::vector{corridor()});
  EXPECT_NE(text.find("Author=Someone"), std::string::npos);
  EXPECT_EQ(read_caves(text).caves.at(0).seconds(), 30);
}

TEST(PublicCaves, AGeneratedCaveSurvivesItsFile) {
  const Cave cave = generate(Mode::rockfall, 3).value();
  EXPECT_EQ(cave.name(), "Rockfall 3");
  const Cave again = read_caves(write_caves(std::vector{cave})).caves.at(0);
  EXPECT_EQ(Game(again).hash(), Game(cave).hash());
  EXPECT_FALSE(generate(Mode::dash, 0));
  EXPECT_EQ(generate(Mode::puzzle, 2).value().name(), "Puzzle 2");
}

TEST(PublicGames, ACopyPlaysOnByItself) {
  Game game(corridor());
  game.advance({Direction::right});
  EXPECT_EQ(game.map(), Rows{" PX"});
  EXPECT_EQ(game.status().miner_x, 1);
  EXPECT_TRUE(game.status().exit_open);

  Game copy = game;
  copy.advance({.give_up = true});
  EXPECT_EQ(copy.status().outcome, Outcome::dead);
  EXPECT_EQ(game.status().outcome, Outcome::playing);

  copy = game;
  copy.advance({Direction::right});
  EXPECT_EQ(copy.status().outcome, Outcome::won);
  EXPECT_NE(copy.hash(), game.hash());
}

TEST(PublicGames, AClassicCaveIsReadAtALevelAndSnaps) {
  constexpr std::string_view text =
      "[cave]\nSize=4 3\nCaveTime=10 20\nHatchingDelay=1\n[map]\nWWWW\nWPdW\nWWWW\n[/map]\n[/cave]";
  const Cave cave = read_caves(text, 2, 7).caves.at(0);
  EXPECT_EQ(cave.seconds(), 20);
  Game game(cave);
  for (int frame = 0; frame < 10; ++frame) {
    game.advance({.direction = Direction::right, .fire = true});
  }
  EXPECT_EQ(game.map().at(1), "W@ W");
  EXPECT_EQ(game.status().diamonds, 1);
}

Game classic_game(const std::string& settings) {
  const std::string map = "\n[map]\nWWWWWW\nWd.ddW\nW.P..W\nWWWWWW\n[/map]\n[/cave]";
  return Game(read_caves("[cave]\nHatchingDelay=1\n" + settings + map).caves.at(0));
}

TEST(PublicGames, TheMinerIsPlacedInTheMapWhateverPartIsShown) {
  const Game game = classic_game("Size=6 4 3 1 5 3");
  EXPECT_EQ(game.map().at(game.status().miner_y).at(game.status().miner_x), 'P');
}

TEST(PublicGames, ACountedQuotaIsKnownOnceTheClockStarts) {
  Game game = classic_game("Size=6 4\nDiamondsRequired=-1");
  EXPECT_EQ(game.status().quota, -1);
  game.advance();
  EXPECT_EQ(game.status().quota, 2);
}

TEST(PublicGames, TellTheirPaceAndWhetherTheSolverKnowsThem) {
  Game classic = classic_game("Size=6 4\nFrameTime=120");
  EXPECT_EQ(classic.advance(), std::chrono::milliseconds(120));
  EXPECT_TRUE(classic.solvable());
  Game own(corridor());
  EXPECT_EQ(own.advance() * 60, std::chrono::seconds(1));
  EXPECT_TRUE(own.solvable());
}

TEST(PublicGames, AClassicCaveIsSolvedWithItsSnaps) {
  const CaveFile file = read_caves(
      "[mapcodes]\nZ=SOKOBANBOX\n[/mapcodes]\n[cave]\nSize=7 4\nDiamondsRequired=1\n"
      "[map]\nWWWWWWW\nWPZ   W\nWWWdXWW\nWWWWWWW\n[/map]\n[/cave]\n");
  Game game(file.caves.at(0));
  const Solution solution = solve(game);
  ASSERT_EQ(solution.verdict, Verdict::proven);
  EXPECT_TRUE(is_proof(game, solution.moves));
  EXPECT_FALSE(is_proof(game, std::span(solution.moves).first(solution.moves.size() - 1)));
  for (const Command command : solution.moves) {
    game.advance(command);
  }
  EXPECT_EQ(game.status().outcome, Outcome::won);
}

TEST(PublicGames, ACommandsSecondPartIsFire) {
  EXPECT_EQ((Command{Direction::left, true}),
            (Command{.direction = Direction::left, .fire = true}));
}

}  // namespace
}  // namespace rockfall::api
