// Hints, rewind, "Show me" and the sealed-in notice, as a player meets them.
#include "app/courses/mode_course.hpp"
#include "app/session.hpp"
#include "cave/limits.hpp"
#include "support/app.hpp"
#include "support/caves.hpp"

namespace rockfall::test {
namespace {

using app::ModeCourse;
using input::Action;
using solver::Verdict;

constexpr input::Source key{input::Device::keyboard, 1};

Action action_for(Direction direction) {
  return static_cast<Action>(std::ranges::find(straight_directions, direction) -
                             straight_directions.begin());
}

// Dash mode with another first cave.
class DashFrom : public ModeCourse {
 public:
  DashFrom(app::Session& session, Cave first) : ModeCourse(session, {}), cave_(std::move(first)) {}
  play::Run begin() override {
    return play::Run({cave_, solver::solve(rules::start(cave_)).moves});
  }

 private:
  Cave cave_;
};

app::Playing& start(app::Session& session, const Cave& cave) {
  session.start(std::make_unique<DashFrom>(session, cave));
  return *session.playing();
}

// One cave in play, by someone who has accepted help before.
struct Table {
  explicit Table(const Cave& cave) : playing(start(session, cave)) {
    format::Save save;
    save.accepted_help = true;
    session.saves().keep(save);
  }

  void wait(Steps frames) {
    for (Steps frame = 0; frame < frames; ++frame) {
      playing.advance(step_length);
    }
  }

  void tap(Action action, Steps then_wait = 1) {
    playing.press(key, action);
    playing.release(key);
    wait(then_wait);
  }

  void ask(Action action) {
    tap(action);
    while (playing.help().thinking) {
      wait(1);
    }
  }

  [[nodiscard]] Status status() const { return playing.game().status(); }

  MemoryPlatform platform;
  app::Session session{platform, {}};
  app::Playing& playing;
};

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
    Table table(generator::generate({mode, 3}).cave);
    table.tap(Action::start, 5);
    table.ask(Action::hint);
    ASSERT_EQ(table.playing.help().verdict, Verdict::proven);
    for (int turn = 0; !table.playing.ended(); ++turn) {
      const app::HelpView help = table.playing.help();
      ASSERT_FALSE(help.moves.empty());
      table.tap(action_for(help.moves.front().direction));
      while (table.playing.steering().has_fresh_press()) {
        table.wait(1);
      }
      table.wait(table.playing.ended() ? 0 : (turn % 5) * 10);
    }
    EXPECT_EQ(table.status().outcome, Outcome::won);
  }
}

TEST(Hint, TimeWaitsAtTheHintedMove) {
  Table table(corner_cave());
  table.ask(Action::hint);
  table.wait(60);
  const Steps steps = table.status().steps;
  table.wait(600);
  EXPECT_TRUE(table.playing.help().awaiting_move);
  EXPECT_EQ(table.status().steps, steps);
}

TEST(Hint, EarlyPressesAreKept) {
  Table table(corner_cave());
  table.ask(Action::hint);
  for (const Action action : {Action::right, Action::right, Action::right, Action::down}) {
    table.tap(action);
  }
  EXPECT_EQ(table.status().miner, (Point{1, 1}));
  table.wait(60);
  EXPECT_EQ(table.status().outcome, Outcome::won);
}

TEST(Hint, HeldKeyFollowsAndStopsAtTheTurn) {
  Table table(corner_cave());
  table.ask(Action::hint);
  table.playing.press(key, Action::right);
  table.wait(300);
  EXPECT_EQ(table.status().miner, (Point{4, 1}));
  EXPECT_TRUE(table.playing.help().awaiting_move);
}

TEST(Hint, AnotherDirectionOrItsOwnControlDropsItAndTimeRunsOn) {
  for (const Action action : {Action::up, Action::hint}) {
    Table table(corner_cave());
    table.ask(Action::hint);
    table.wait(30);
    table.tap(action, 100);
    EXPECT_TRUE(table.playing.help().moves.empty());
    EXPECT_GT(table.status().steps, 100);
  }
}

TEST(Hint, SaysWhenTheCaveIsLost) {
  Table table(plug_cave());
  table.tap(Action::right);
  table.ask(Action::hint);
  EXPECT_EQ(table.playing.help().verdict, Verdict::lost);
  EXPECT_EQ(table.playing.banner().title, "This cave can no longer be won");
}

TEST(Hint, SaysWhenOnlyFastPlayWins) {
  Cave cave = corner_cave();
  cave.seconds = 2;
  Table table(cave);
  table.tap(Action::start, 90);
  table.ask(Action::hint);
  EXPECT_EQ(table.playing.help().verdict, Verdict::fast);
  EXPECT_EQ(table.playing.banner().title, "Only fast play was found to win");
}

TEST(SealedIn, NoticeStopsNothingIsNoAssistanceAndGoesWithARewind) {
  Table table(plug_cave());
  table.tap(Action::right, 10);
  EXPECT_EQ(table.playing.banner().actions,
            (std::vector<std::string>{"Retry", "Rewind", "Jump back"}));
  EXPECT_EQ(table.status().steps, 10);
  EXPECT_FALSE(table.playing.help().assisted);
  table.playing.choose(key, 1);
  table.wait(30);
  EXPECT_EQ(table.playing.help().loss, solver::Loss::none);
  EXPECT_EQ(table.status().steps, 0);
}

TEST(Rewind, GivesBackTheLastLifeAndThenWaitsForAFreshPress) {
  Table table(crush_cave());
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
  Table table(corner_cave());
  table.tap(Action::start, 1500);
  table.playing.press(key, Action::rewind);
  table.wait(60);
  const Steps after_one_second = table.status().steps;
  table.wait(60);
  EXPECT_LT(after_one_second, 1500 - 60);
  EXPECT_GT(after_one_second - table.status().steps, 1500 - after_one_second + 60);
}

TEST(JumpBack, LandsJustBeforeTheFatalMove) {
  Table table(crush_cave());
  table.tap(Action::start, 100);
  table.tap(Action::down, 60);
  ASSERT_EQ(table.status().outcome, Outcome::dead);
  table.ask(Action::jump_back);
  table.wait(30);
  EXPECT_EQ(table.status().steps, 100);
  EXPECT_EQ(table.playing.run().lives(), play::starting_lives);
}

TEST(ShowMe, WinsOrIsSkippedAndLeavesTheAttemptAsItWas) {
  Table table(corner_cave());
  table.tap(Action::right, 20);
  const play::Game before = table.playing.game();
  table.tap(Action::show_me, 90);
  EXPECT_EQ(table.status().outcome, Outcome::won);
  table.wait(120);
  EXPECT_EQ(table.playing.game(), before);
  table.tap(Action::show_me, 20);
  table.tap(Action::right, 20);
  EXPECT_EQ(table.playing.game(), before);
  EXPECT_EQ(table.playing.run().lives(), play::starting_lives);
}

TEST(Assisted, KeepsEarlierPointsAndProgressButSetsNoBestScore) {
  Table table(corner_cave());
  table.tap(Action::right);
  table.tap(Action::right);
  table.ask(Action::hint);
  table.tap(Action::right);
  table.tap(Action::down, 60);
  ASSERT_GT(table.playing.run().score(), 10);
  EXPECT_EQ(table.session.saves().save().record(Mode::dash), (format::Record{10, 2}));
}

TEST(Assisted, IsExplainedBeforeTheFirstUseAndOnlyThen) {
  MemoryPlatform platform;
  for (const bool first_visit : {true, false}) {
    app::Session session(platform, {});
    session.start_run({Mode::dash, 1});
    session.playing()->press(key, Action::hint);
    ASSERT_EQ(session.menus().menu() != nullptr, first_visit);
    if (first_visit) {
      session.menus().choose({"decline"});
      EXPECT_FALSE(session.playing()->help().assisted);
      session.playing()->press(key, Action::hint);
      session.menus().choose({"accept"});
    }
    EXPECT_TRUE(session.playing()->help().assisted);
    EXPECT_TRUE(session.playing()->help().verdict || session.playing()->help().thinking);
  }
}

TEST(Backdrop, GoesOnToTheNextCaveWhenItsProofEnds) {
  app::Backdrop backdrop;
  art::Scene scene;
  play::CaveSupply supply;
  const CaveId second = backdrop.next_id();
  for (int second_count = 0; second_count < 300 && backdrop.next_id() == second; ++second_count) {
    backdrop.advance(milliseconds(1000), scene, supply);
  }
  EXPECT_NE(backdrop.next_id(), second);
}

TEST(Modes, FirstCaveFollowsTheLast) {
  Table table(test::cave_of({"PdX"}));
  ModeCourse course(table.session, {Mode::dash, limits::cave_number});
  EXPECT_EQ(course.cave_after(course.begin())->number, 1);
}

// Too wide for the solver, and so without a proof.
Cave wide_cave() {
  const std::string wall(70, 'W');
  return cave_of({wall, "WP" + std::string(65, '.') + "dXW", wall});
}

TEST(JumpBack, PromisesNothingWhereNoWinIsKnown) {
  Table table(wide_cave());
  table.tap(Action::right, 20);
  table.ask(Action::jump_back);
  EXPECT_EQ(table.status().steps, 0);
  EXPECT_EQ(table.playing.banner().title.find("can be won"), std::string::npos);
}

TEST(Hint, WithNoneFoundOffersOnlyWhatWorks) {
  Table table(wide_cave());
  table.tap(Action::right, 20);
  table.ask(Action::hint);
  EXPECT_EQ(table.playing.banner().actions, std::vector<std::string>{"Jump back"});
}

}  // namespace
}  // namespace rockfall::test
