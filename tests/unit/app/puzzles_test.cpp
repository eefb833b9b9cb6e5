// The puzzles, as a player meets them.
#include "format/code.hpp"
#include "format/save.hpp"
#include "generator/generator.hpp"
#include "play/walk.hpp"
#include "support/app.hpp"
#include "support/caves.hpp"

namespace rockfall::test {
namespace {

const generator::Dealt& first_puzzle() {
  static const generator::Dealt dealt = generator::generate({Mode::puzzle, 1});
  return dealt;
}

TEST(Puzzles, OnceWonAreNotOfferedARetryThatWouldStartTheNext) {
  MemoryPlatform platform;
  Player player(platform, "puzzle/1");
  const auto offers_retry = [&] {
    player.tap("Escape");
    const bool offered = std::ranges::count(player.app.menu()->controls, std::string("retry"),
                                            &app::Control::id) > 0;
    player.tap("Escape");
    return offered;
  };
  EXPECT_TRUE(offers_retry());
  player.perform(first_puzzle().proof);
  ASSERT_EQ(player["outcome"], "won");
  EXPECT_FALSE(offers_retry());
}

TEST(Puzzles, UndoTakesBackOneMoveIsNotHelpAndWorksAfterReopening) {
  MemoryPlatform platform;
  {
    Player player(platform, "puzzle/1");
    player.perform(first_puzzle().proof, 3);
    player.app.lose_focus();
  }
  Player player(platform);
  player.tap("Escape");
  for (const int moves : {2, 1, 0}) {
    player.tap("Backspace");
    player.wait(steps_per_second);
    EXPECT_EQ(player["moves"], moves);
  }
  EXPECT_EQ(player["assisted"], false);
  player.perform(first_puzzle().proof);
  EXPECT_EQ(player["message"], "Solved in par!");
  const format::Record record = format::read_save(platform.stored["save"])->record(Mode::puzzle);
  EXPECT_EQ(record.reached, 2);
  EXPECT_EQ(record.best_time(1), player["par"].get<int>());
}

TEST(Puzzles, ZAndUAndCtrlZUndoButOnlyInAPuzzle) {
  MemoryPlatform platform;
  Player player(platform, "puzzle/1");
  player.perform(first_puzzle().proof, 4);
  int moves = 4;
  for (const char* key : {"KeyZ", "KeyU", "Undo"}) {
    player.tap(key);
    EXPECT_EQ(player["moves"], --moves) << key;
  }
  player.app.open_link("dash/1");
  EXPECT_FALSE(player.app.key("Undo", app::KeyPhase::down));
}

TEST(Puzzles, ThinkingPastTheRulesClockLosesNothing) {
  MemoryPlatform platform;
  Player player(platform, "puzzle/1");
  player.tap("Space");
  for (int tenth = 0; tenth < 10 * (puzzle_seconds + 1); ++tenth) {
    player.app.advance(milliseconds(100));
  }
  player.perform(first_puzzle().proof);
  EXPECT_EQ(player["message"], "Solved in par!");
  player.tap("KeyC");
  player.choose({"copy"});
  const format::Shared sent = *format::read_code(platform.copied);
  EXPECT_EQ(play::replay(sent.cave, sent.moves).status().outcome, Outcome::won);
}

TEST(Puzzles, ThreeAreOpenAtATime) {
  MemoryPlatform platform;
  const auto is_open = [&](int number) {
    return Player(platform, "puzzle/" + std::to_string(number))["practice"] == false;
  };
  EXPECT_TRUE(is_open(3));
  EXPECT_FALSE(is_open(4));
  Player(platform, "puzzle/2").perform(generator::generate({Mode::puzzle, 2}).proof);
  EXPECT_TRUE(is_open(4));
  EXPECT_FALSE(is_open(5));
  Player(platform, "puzzle/1").perform(first_puzzle().proof);
  EXPECT_EQ(format::read_save(platform.stored["save"])->record(Mode::puzzle).reached, 3);
}

TEST(Puzzles, AResultWaitsAndOffersATryForPar) {
  MemoryPlatform platform;
  Player player(platform, "puzzle/1");
  player.tap("KeyH");
  player.choose({"accept"});
  player.tap("KeyH");
  player.perform(first_puzzle().proof);
  player.wait(10 * steps_per_second);
  ASSERT_EQ(player["outcome"], "won");
  EXPECT_EQ(player["actions"][2], "Try for par");
  player.tap("KeyR");
  EXPECT_EQ(player["cave"], 1);
  player.perform(first_puzzle().proof);
  EXPECT_EQ(player["message"], "Solved in par!");
}

TEST(Puzzles, AFriendGetsParAndFreeUndo) {
  MemoryPlatform platform;
  Player player(platform, *format::write_code({first_puzzle().cave, first_puzzle().proof, 1}));
  EXPECT_TRUE(player.sees("Solved in"));
  EXPECT_FALSE(player.sees("point"));
  player.choose({"race"});
  EXPECT_EQ(player["par"], generator::par_of(first_puzzle().proof));
  player.perform(first_puzzle().proof, 2);
  player.tap("KeyU");
  EXPECT_EQ(player["screen"], "playing");
  EXPECT_EQ(player["moves"], 1);
  EXPECT_EQ(player["assisted"], false);
}

// Where the miner ends up, if that cell is tapped.
Point after_walk(const Map& map, Point target) {
  Cave cave = cave_of(map);
  cave.tick_ms = first_puzzle().cave.tick_ms;
  play::Game game(cave);
  for (play::Walk walk(game.view(), target); !walk.over();) {
    Events events;
    game.advance({walk.next(game.view())}, events);
    walk.see(events);
  }
  return game.status().miner;
}

TEST(TapToWalk, GoesRoundWallsAndDigsOnlyTheLastCell) {
  const Map map{"Pw ..", " w  .", "   w."};
  EXPECT_EQ(after_walk(map, {2, 0}), (Point{2, 0}));
  EXPECT_EQ(after_walk(map, {4, 1}), (Point{4, 1}));
  EXPECT_EQ(after_walk(map, {4, 2}), (Point{0, 0}));
  EXPECT_EQ(after_walk(map, {9, 9}), (Point{0, 0}));
}

TEST(TapToWalk, StopsWhenARockMovesAndNeverLeadsUnderOne) {
  EXPECT_EQ(after_walk({"rwwww", "P    "}, {4, 1}), (Point{1, 1}));
  EXPECT_EQ(after_walk({"rw", "Pw", " w", " w"}, {0, 3}), (Point{0, 1}));
}

}  // namespace
}  // namespace rockfall::test
