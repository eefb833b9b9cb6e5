// Hints, rewind, "Show me" and the sealed-in notice, as a player meets them.
#include "activities/title.hpp"
#include "cave/limits.hpp"
#include "solver/solver.hpp"
#include "support/caves.hpp"
#include "support/table.hpp"

namespace rockfall::test {
namespace {

using input::Action;
using solver::Verdict;

play::NumberedCave with_proof(const Cave& cave) {
  return {cave, solver::solve(rules::start(cave)).moves};
}

// The only way is right, right, right, down.
Cave corner_cave() {
  return cave_of({"WWWWWWW",  //
                  "WP.d..W",  //
                  "WWWWXWW",  //
                  "WWWWWWW"});
}

// Going down twice from under the boulder is fatal.
Cave crush_cave() {
  return cave_of({"WWWWW",  //
                  "WrWWW",  //
                  "WPdXW",  //
                  "W.WWW",  //
                  "WWWWW"});
}

TEST(Hint, FollowedAtAnyPaceFinishesADealtCave) {
  for (const Mode mode : arcade_modes) {
    Table table(with_proof(generator::generate({mode, 3}).cave));
    table.tap(Action::start, 5);
    table.ask(Action::hint);
    ASSERT_EQ(table.help().verdict, Verdict::proven);
    table.follow_hint();
    EXPECT_EQ(table.status().outcome, Outcome::won);
  }
}

TEST(Hint, TimeWaitsAtTheHintedMove) {
  Table table(with_proof(corner_cave()));
  table.ask(Action::hint);
  table.wait(60);
  const Steps steps = table.status().steps;
  table.wait(600);
  EXPECT_TRUE(table.help().awaiting_move);
  EXPECT_EQ(table.status().steps, steps);
}

TEST(Hint, EarlyPressesAreKept) {
  Table table(with_proof(corner_cave()));
  table.ask(Action::hint);
  for (const Action action : {Action::right, Action::right, Action::right, Action::down}) {
    table.tap(action);
  }
  EXPECT_EQ(table.status().miner, (Point{1, 1}));
  table.wait(60);
  EXPECT_EQ(table.status().outcome, Outcome::won);
}

TEST(Hint, HeldKeyFollowsAndStopsAtTheTurn) {
  Table table(with_proof(corner_cave()));
  table.ask(Action::hint);
  table.playing.press(some_key, Action::right);
  table.wait(300);
  EXPECT_EQ(table.status().miner, (Point{4, 1}));
  EXPECT_TRUE(table.help().awaiting_move);
}

TEST(Hint, AnotherDirectionOrItsOwnControlDropsItAndTimeRunsOn) {
  for (const Action action : {Action::up, Action::hint}) {
    Table table(with_proof(corner_cave()));
    table.ask(Action::hint);
    table.wait(30);
    table.tap(action, 100);
    EXPECT_TRUE(table.help().moves.empty());
    EXPECT_GT(table.status().steps, 100);
  }
}

TEST(Hint, SaysWhenTheCaveIsLost) {
  Table table(with_proof(plug_cave()));
  table.tap(Action::right);
  table.ask(Action::hint);
  EXPECT_EQ(table.help().verdict, Verdict::lost);
  EXPECT_EQ(table.banner().title, "This cave can no longer be won");
}

TEST(Hint, SaysWhenOnlyFastPlayWins) {
  Cave cave = corner_cave();
  cave.seconds = 2;
  Table table(with_proof(cave));
  table.tap(Action::start, 90);
  table.ask(Action::hint);
  EXPECT_EQ(table.help().verdict, Verdict::fast);
  EXPECT_EQ(table.banner().title, "Only fast play was found to win");
}

TEST(SealedIn, NoticeStopsNothingIsNoAssistanceAndGoesWithARewind) {
  Table table(with_proof(plug_cave()));
  table.tap(Action::right, 10);
  EXPECT_EQ(table.banner().actions, (std::vector<std::string>{"Retry", "Rewind", "Jump back"}));
  EXPECT_EQ(table.status().steps, 10);
  EXPECT_FALSE(table.playing.run().assisted());
  table.tap(table.playing.prompt().actions[1], 0);
  table.wait(30);
  EXPECT_EQ(table.help().loss, solver::Loss::none);
  EXPECT_EQ(table.status().steps, 0);
}

TEST(Rewind, GivesBackTheLastLifeAndThenWaitsForAFreshPress) {
  Table table(with_proof(crush_cave()));
  for (int life = 0; life < play::starting_lives; ++life) {
    table.tap(Action::start, 60);
    table.tap(Action::start, 60);
    table.tap(Action::down, 60);
  }
  ASSERT_TRUE(table.playing.run().over());
  table.tap(Action::rewind, 30);
  EXPECT_EQ(table.playing.run().lives(), 1);
  const Steps steps = table.status().steps;
  table.wait(60);
  EXPECT_EQ(table.status().steps, steps);
  table.tap(Action::left);
  EXPECT_EQ(table.status().steps, steps + 1);
}

TEST(Rewind, SpeedsUpWhileHeld) {
  Table table(with_proof(corner_cave()));
  table.tap(Action::start, 1500);
  table.playing.press(some_key, Action::rewind);
  table.wait(60);
  const Steps after_one_second = table.status().steps;
  table.wait(60);
  EXPECT_LT(after_one_second, 1500 - 60);
  EXPECT_GT(after_one_second - table.status().steps, 1500 - after_one_second + 60);
}

TEST(JumpBack, LandsJustBeforeTheFatalMove) {
  Table table(with_proof(crush_cave()));
  table.tap(Action::start, 100);
  table.tap(Action::down, 60);
  ASSERT_EQ(table.status().outcome, Outcome::dead);
  table.ask(Action::jump_back);
  table.wait(30);
  EXPECT_EQ(table.status().steps, 100);
  EXPECT_EQ(table.playing.run().lives(), play::starting_lives);
}

TEST(ShowMe, WinsOrIsSkippedAndLeavesTheAttemptAsItWas) {
  MemoryPlatform platform;
  Player player(platform, "dash/1");
  player.tap("Space");
  player.wait(20);
  const auto before = player["hash"];
  player.tap("KeyG");
  player.choose({"accept"});
  EXPECT_EQ(player["mode"], "dash");
  for (int second = 0; second < 90 && player["outcome"] != "won"; ++second) {
    ASSERT_EQ(player["demonstrating"], true);
    player.wait(steps_per_second);
  }
  player.wait(120);
  EXPECT_EQ(player["hash"], before);
  player.tap("KeyG");
  player.wait(20);
  EXPECT_NE(player["hash"], before);
  player.tap("ArrowRight");
  player.wait(20);
  EXPECT_EQ(player["hash"], before);
  EXPECT_EQ(player["lives"], play::starting_lives);
}

TEST(Assisted, KeepsEarlierPointsAndProgressButSetsNoBestScore) {
  Table table(with_proof(corner_cave()));
  table.tap(Action::right);
  table.tap(Action::right);
  table.ask(Action::hint);
  table.tap(Action::right);
  table.tap(Action::down, 60);
  ASSERT_GT(table.playing.run().score(), 10);
  EXPECT_EQ(table.storage.saves.save().record(Mode::dash), (format::Record{10, 2}));
}

TEST(Assisted, IsExplainedBeforeTheFirstUseAndOnlyThen) {
  MemoryPlatform platform;
  for (const bool first_visit : {true, false}) {
    Player player(platform, "dash/1");
    player.tap("KeyH");
    ASSERT_EQ(player.app.menu() != nullptr, first_visit);
    if (first_visit) {
      player.choose({"decline"});
      EXPECT_EQ(player["assisted"], false);
      player.tap("KeyH");
      player.choose({"accept"});
    }
    EXPECT_EQ(player["assisted"], true);
    EXPECT_EQ(player["hint"]["verdict"], "proven");
  }
}

TEST(Title, GoesOnToTheNextCaveWhenItsProofEnds) {
  Table table(with_proof(corner_cave()));
  app::Title title({table.platform, table.preferences, table.presentation, table.requests},
                   table.supply);
  const CaveId second = title.next_cave();
  for (int seconds = 0; seconds < 300 && title.next_cave() == second; ++seconds) {
    title.advance(milliseconds(1000), nullptr);
  }
  EXPECT_NE(title.next_cave(), second);
}

TEST(Modes, FirstCaveFollowsTheLast) {
  Table table(with_proof(corner_cave()));
  app::ModeCourse course(table.storage.saves, table.supply, {Mode::dash, limits::cave_number});
  EXPECT_EQ(course.cave_after(course.begin())->number, 1);
}

// Too wide for the solver, and so without a proof.
Cave wide_cave() {
  const std::string wall(70, 'W');
  return cave_of({wall, "WP" + std::string(65, '.') + "dXW", wall});
}

TEST(JumpBack, PromisesNothingWhereNoWinIsKnown) {
  Table table(with_proof(wide_cave()));
  table.tap(Action::right, 20);
  table.ask(Action::jump_back);
  EXPECT_EQ(table.status().steps, 0);
  EXPECT_EQ(table.banner().title.find("can be won"), std::string::npos);
}

TEST(Hint, WithNoneFoundOffersOnlyWhatWorks) {
  Table table(with_proof(wide_cave()));
  table.tap(Action::right, 20);
  table.ask(Action::hint);
  EXPECT_EQ(table.banner().actions, std::vector<std::string>{"Jump back"});
}

}  // namespace
}  // namespace rockfall::test
