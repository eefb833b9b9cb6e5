#include "format/any_cave.hpp"
#include "format/code.hpp"
#include "format/moves.hpp"
#include "format/set_info.hpp"
#include "play/timeline.hpp"
#include "storage/replay_store.hpp"
#include "support/app.hpp"

namespace rockfall::test {
namespace {

using app::Take;

constexpr const char* dash_rules = "Rules=dash\nFrameTime=160\n";

// Walking right wins it.
AnyCave corridor(const std::string& name, const std::string& rules = dash_rules) {
  const auto root =
      format::read_cave_file("[BDCFF]\n[game]\n[cave]\nName=" + name + "\n" + rules +
                             "Size=6 3\nDiamondsRequired=1\nDiamondValue=10\nCaveTime=50\n"
                             "[map]\nWWWWWW\nWP.dXW\nWWWWWW\n[/map]\n[/cave]\n[/game]\n[/BDCFF]\n");
  return *format::read_any_cave(format::caves_in(*root).front(), 2, 77);
}

play::Run played(const AnyCave& cave, std::string_view text, bool assisted = false) {
  play::Run run({cave});
  if (assisted) {
    run.mark_assisted();
  }
  const auto moves = format::read_moves(text);
  Events events;
  for (const Command command : *moves) {
    run.advance(command, events);
  }
  return run;
}

TEST(Replays, OnlyABetterUnassistedWinDisplacesTheBest) {
  MemoryPlatform platform;
  app::Documents documents(platform);
  app::ReplayStore store(documents);
  const AnyCave cave = corridor("One");
  const auto kept = [&](Take take) { return store.find(play::identity_of(cave), take)->recording; };
  const play::Run slow = played(cave, ".200 r99");
  store.keep(slow);
  store.keep(played(cave, "r99", true));
  store.keep(played(cave, ".5"));
  EXPECT_EQ(kept(Take::best).moves, slow.attempt().moves());
  EXPECT_EQ(kept(Take::last).moves.size(), 5U);
  store.keep(played(cave, "r99"));
  EXPECT_LT(kept(Take::best).moves.size(), 99U);
  EXPECT_EQ(platform.stored.size(), 2U);
}

TEST(Replays, TheCavePlayedLongestAgoGoesFirst) {
  MemoryPlatform platform;
  app::Documents documents(platform);
  app::ReplayStore store(documents);
  for (std::size_t cave = 0; cave <= app::most_replays; ++cave) {
    store.keep(played(corridor(std::to_string(cave)), "."));
  }
  EXPECT_EQ(platform.stored.size(), app::most_replays);
  EXPECT_FALSE(store.find(play::identity_of(corridor("0")), Take::last));
  EXPECT_TRUE(store.find(play::identity_of(corridor("1")), Take::last));
}

TEST(Replays, SeekingAndTheGhostAgreeWithTheAttemptAtAnyStep) {
  for (const char* rules : {dash_rules, ""}) {
    const play::Run run = played(corridor("One", rules), ".60 r .70 l .9 r99");
    const play::Attempt& attempt = run.attempt();
    play::Timeline tape(attempt.cave(), attempt.moves());
    play::Timeline ghost(attempt.cave(), attempt.moves());
    for (const Steps step : {130, 64, attempt.steps(), 63, 128, 140}) {
      tape.seek(step);
      EXPECT_EQ(tape.game().hash(), attempt.game_at(step).hash());
      EXPECT_EQ(ghost.miner_at(step), attempt.game_at(step).status().miner);
    }
    EXPECT_FALSE(ghost.miner_at(attempt.steps() + 1));
  }
}

TEST(Replays, ASavedFileOpensWithTheSameResult) {
  for (const char* rules : {dash_rules, ""}) {
    const play::Run run = played(corridor("One", rules), ".30 r99");
    MemoryPlatform platform;
    Player player(platform);
    player.app.open_file("one.bd", play::write_replay_file(play::recording_of(run)));
    player.wait(600);
    EXPECT_EQ(player["outcome"], "won");
    EXPECT_EQ(player["score"], run.score());
    EXPECT_EQ(player["steps"], run.attempt().game().status().steps);
  }
}

TEST(Replays, OneWonWithHelpIsStillMarkedWhenSharedWhileWatched) {
  MemoryPlatform platform;
  app::Documents documents(platform);
  app::ReplayStore(documents).keep(played(corridor("One"), "r99", true));
  Player player(platform);
  for (const char* id : {"library", "replays", "cave-1", "best"}) {
    player.app.choose({id});
  }
  ASSERT_EQ(player["mode"], "replay");
  player.tap("Escape");
  player.app.choose({"share"});
  player.app.choose({"copy"});
  EXPECT_TRUE(format::read_code(platform.copied)->assisted);
}

TEST(Replays, AClassicFileHasWhatOtherProgramsNeed) {
  const play::Run run = played(corridor("One", ""), ".30 r99");
  const auto root = format::read_cave_file(play::write_replay_file(play::recording_of(run)));
  const auto info =
      format::read_replay_info(*format::replays_in(*format::caves_in(*root)[0].section)[0]);
  EXPECT_EQ(info.level, 2);
  EXPECT_EQ(info.seed, 77U);
  EXPECT_EQ(info.score, run.score());
  EXPECT_TRUE(info.success);
  EXPECT_EQ(info.checksum, 952436221U);  // zlib's Adler-32 of the map's rows.
}

}  // namespace
}  // namespace rockfall::test
