// How a classic cave answers the player.
#include "activities/common/elements.hpp"
#include "support/caves.hpp"
#include "support/table.hpp"

namespace rockfall::test {
namespace {

using input::Action;

constexpr input::Source other_key{input::Device::keyboard, 2};
constexpr input::Source finger{input::Device::finger, 1};
constexpr Steps steps_per_frame = 12;  // Of the display's, to one of the cave's.

classic::Cave slow_cave_of(const Map& rows) {
  classic::Cave cave = classic_cave_of(rows);
  cave.settings.timing.frame_ms = 200;
  return cave;
}

classic::Cave field() {
  return slow_cave_of({"WWWWWWWWWW", "WPd......W", "W........W", "W........W", "WWWWWWWWWW"});
}

struct ClassicTable : Table {
  explicit ClassicTable(const classic::Cave& cave) : Table({.cave = cave}) {}

  // No time passes, so that several can be made within one frame.
  void tap(Action action, input::Source source = some_key) { Table::tap(action, 0, source); }

  void hatch() {
    tap(Action::start);
    wait(8 * steps_per_frame);
  }
};

TEST(ClassicPlay, HatchingIsHurriedAndTapsDuringItWalkNobody) {
  ClassicTable table(field());
  for (int taps = 0; taps < 6; ++taps) {
    table.tap(Action::right);
    table.wait(steps_per_frame);
  }
  EXPECT_TRUE(table.playing.game().awaits_miner());
  table.wait(2 * steps_per_frame);
  EXPECT_FALSE(table.playing.game().awaits_miner());
  table.wait(4 * steps_per_frame);
  EXPECT_EQ(table.status().miner, (Point{1, 1}));
}

TEST(ClassicPlay, EveryLaterElementThatCanBePlacedHasASentenceInTheKey) {
  const ClassicTable table(field());
  for (const classic::Facts& facts : classic::table::rows) {
    const Thing thing = facts.look.thing;
    if (thing <= Thing::lit_bomb || thing == Thing::vapour) {
      continue;
    }
    const play::Game game(with(slow_cave_of({"P1X"}), {{'1', facts.element}}));
    const std::vector<app::ElementNote> notes = elements_in(game, table.preferences);
    EXPECT_TRUE(std::ranges::any_of(notes, [&](const app::ElementNote& note) {
      return note.tile.thing == thing && !note.sentence.empty();
    })) << facts.name;
  }
}

TEST(ClassicPlay, ADeathByALaterElementNamesIt) {
  using enum classic::Element;
  for (const auto& [element, word] : {std::pair(falling_nut, "nut"),
                                      {falling_mega_boulder, "mega"},
                                      {falling_nitro, "nitro"},
                                      {falling_wall, "loose wall"},
                                      {rocket_down, "rocket"},
                                      {moth_up, "moth"},
                                      {dragonfly_up, "dragonfly"}}) {
    ClassicTable table(with(slow_cave_of({"WWWWW", "W.1.W", "W.@.W", "WWWWW"}), {{'1', element}}));
    table.tap(Action::start);
    table.wait(60 * steps_per_frame);
    EXPECT_NE(table.banner().title.find(word), std::string::npos) << table.banner().title;
  }
}

TEST(ClassicPlay, AHintShowsTheWayOnlyAsFarAsATeleporter) {
  const play::Game start(with(slow_cave_of({"WWWWWWWWW", "W@.1W1 .W", "WWWWWWWWW"}),
                              {{'1', classic::Element::teleporter}}));
  play::Plan plan(start, Moves(3, {Direction::right}));
  EXPECT_EQ(plan.ahead().size(), 2U);
  plan.take();
  plan.take();
  EXPECT_EQ(plan.ahead().size(), 1U);
}

TEST(ClassicPlay, ATapMovesOneCellAndAHeldKeyOneInEveryFrame) {
  ClassicTable table(field());
  table.hatch();
  table.tap(Action::down);
  table.wait(3 * steps_per_frame);
  EXPECT_EQ(table.status().miner, (Point{1, 2}));
  const Steps before = table.status().steps;
  table.playing.press(some_key, Action::right);
  table.wait(5 * steps_per_frame);
  EXPECT_GE(table.status().steps - before, 5);
  EXPECT_EQ(table.status().miner.x, 1 + table.status().steps - before);
}

TEST(ClassicPlay, TwoKeysMakeADiagonalOnlyWhereTheCaveAllowsIt) {
  for (const bool diagonals : {false, true}) {
    classic::Cave cave = field();
    cave.settings.miner.diagonals = diagonals;
    ClassicTable table(cave);
    table.hatch();
    table.playing.press(some_key, Action::right);
    table.playing.press(other_key, Action::down);
    for (const Steps before = table.status().steps; table.status().steps == before;) {
      table.wait(1);
    }
    EXPECT_EQ(table.status().miner, (Point{2, diagonals ? 2 : 1}));
  }
}

TEST(ClassicPlay, ASnapStaysASnapWhicheverKeyLandsOrLiftsFirst) {
  ClassicTable table(field());
  table.hatch();
  table.playing.press(some_key, Action::right);
  table.tap(Action::snap, other_key);
  table.wait(3 * steps_per_frame);
  EXPECT_EQ(table.status().diamonds, 1);
  EXPECT_EQ(table.status().miner, (Point{1, 1}));
}

TEST(ClassicPlay, ATapOnTheSnapButtonServesForOneMove) {
  ClassicTable table(field());
  table.hatch();
  table.tap(Action::snap, finger);
  table.tap(Action::right, finger);
  table.tap(Action::down, finger);
  table.wait(3 * steps_per_frame);
  EXPECT_EQ(table.status().diamonds, 1);
  EXPECT_EQ(table.status().miner, (Point{1, 2}));
}

classic::Cave butterfly_den() {
  return slow_cave_of({"WWWWWWW", "WP...CW", "WWWWWWW"});
}

void walk_to_death(ClassicTable& table) {
  table.hatch();
  table.playing.press(some_key, Action::right);
  table.wait(6 * steps_per_frame);
  table.playing.release(some_key);
}

TEST(ClassicPlay, RetryIsOfferedAsSoonAsTheMinerIsBlownUp) {
  ClassicTable table(butterfly_den());
  walk_to_death(table);
  EXPECT_EQ(table.status().outcome, Outcome::playing);
  EXPECT_EQ(table.banner().title, "Caught by a butterfly");
  EXPECT_EQ(table.playing.prompt().actions,
            (std::vector{Action::start, Action::rewind, Action::jump_back}));
  table.tap(Action::start);
  EXPECT_EQ(table.status().steps, 0);
  EXPECT_EQ(table.playing.run().lives(), 2);
}

TEST(ClassicPlay, ATapOnRewindGoesBackToJustBeforeTheDeath) {
  ClassicTable table(butterfly_den());
  walk_to_death(table);
  table.wait(20 * steps_per_frame);
  EXPECT_EQ(table.status().outcome, Outcome::dead);
  table.tap(Action::rewind);
  table.wait(3 * steps_per_frame);
  EXPECT_FALSE(table.playing.ended());
  EXPECT_GT(table.status().miner.x, 1);
}

TEST(ClassicPlay, AQuotaThatIsNotYetCountedIsPutInWords) {
  classic::Cave cave = field();
  cave.settings.scoring.quota = -2;
  EXPECT_EQ(ClassicTable(cave).banner().title, "Collect all but 2 diamonds");
}

// A box moves only for a snap, and this one stands between the miner and the diamond.
classic::Cave box_cave() {
  classic::Cave cave = slow_cave_of({"WWWWWWW",  //
                                     "WP.Z  W",  //
                                     "WWWdWWW",  //
                                     "WWWXWWW",  //
                                     "WWWWWWW"});
  cave.settings.scoring.quota = 1;
  return cave;
}

TEST(ClassicHint, AskedForBeforeTheMinerAppearsShowsASnapAndFinishesTheCave) {
  ClassicTable table(box_cave());
  table.ask(Action::hint);
  EXPECT_TRUE(std::ranges::any_of(table.help().moves, &play::HintedMove::snap));
  table.follow_hint();
  EXPECT_EQ(table.status().outcome, Outcome::won);
}

TEST(ClassicHint, FinishesEachBuiltInCaveAfterASloppyStart) {
  MemoryPlatform platform;
  const app::SetPointer set = *app::Storage(platform).library.open("classic");
  for (const CaveNumber cave : {1, 2, 3}) {
    Table table(set->numbered({cave}, 7));
    table.tap(Action::start, 90);
    table.tap(Action::right, 30);
    table.tap(Action::down, 30);
    table.ask(Action::hint);
    table.follow_hint();
    EXPECT_EQ(table.status().outcome, Outcome::won) << cave;
  }
}

TEST(ClassicHelp, JumpBackLeavesADeathForAPositionThatAHintWins) {
  classic::Cave cave = slow_cave_of({"WWWWWWW", "WP...CW", "WdWWWWW", "WXWWWWW", "WWWWWWW"});
  cave.settings.scoring.quota = 1;
  ClassicTable table(cave);
  walk_to_death(table);
  ASSERT_TRUE(table.playing.ended());
  table.ask(Action::jump_back);
  EXPECT_GT(table.status().steps, 0);
  table.ask(Action::hint);
  table.follow_hint();
  EXPECT_EQ(table.status().outcome, Outcome::won);
}

TEST(ClassicHelp, ShowMeFindsAWinWhereTheFileHasNone) {
  ClassicTable table(box_cave());
  table.ask(Action::show_me);
  const std::optional<app::Request> request = table.requests.take();
  ASSERT_TRUE(request && std::holds_alternative<app::WatchMoves>(*request));
  const play::Recording& shown = std::get<app::WatchMoves>(*request).recording;
  EXPECT_EQ(play::replay(shown.cave, shown.moves).status().outcome, Outcome::won);
}

TEST(ClassicHelp, ASearchIsCancelledByTheHintsOwnControl) {
  ClassicTable table(box_cave());
  table.tap(Action::show_me);
  ASSERT_TRUE(table.help().thinking);
  table.tap(Action::hint);
  EXPECT_FALSE(table.help().thinking);
  EXPECT_FALSE(table.help().verdict);
}

TEST(ClassicHelp, TheMinerIsToldOfBeingSealedIn) {
  classic::Cave cave = slow_cave_of({"WWWWWW", "W...WW", "WPr WW", "WdWXWW", "WWWWWW"});
  cave.settings.scoring.quota = 1;
  cave.settings.miner.push_chance = classic::certain;
  ClassicTable table(cave);
  table.hatch();
  EXPECT_EQ(table.help().loss, solver::Loss::none);
  table.tap(Action::right);
  table.wait(20 * steps_per_frame);
  EXPECT_EQ(table.banner().title, "This cave can no longer be won");
}

}  // namespace
}  // namespace rockfall::test
