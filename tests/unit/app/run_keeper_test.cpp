// A run outlives the game that it was played in, and a save can be carried to another.
#include "storage/run_keeper.hpp"

#include "cave/limits.hpp"
#include "play/cave_supply.hpp"
#include "play/run_text.hpp"
#include "storage/save_keeper.hpp"
#include "storage/set_transfer.hpp"
#include "support/app.hpp"

namespace rockfall::test {
namespace {

// Starts the clock, and lets it run.
void idle(Player& player, Steps steps) {
  player.tap("Space");
  player.wait(steps);
}

std::ptrdiff_t runs_in(const MemoryPlatform& platform) {
  return std::ranges::count_if(platform.stored,
                               [](const auto& entry) { return entry.first.starts_with("run-"); });
}

std::string export_with_best(int score) {
  MemoryPlatform platform;
  app::SaveKeeper keeper(platform);
  format::Save save;
  save.record(Mode::dash).best_score = score;
  keeper.keep(save);
  keeper.documents().store("draft-one", "two\nlines");
  return keeper.exported(keeper.documents().gather()).text;
}

TEST(Runs, TextKeepsTheStandingAndThePosition) {
  const generator::Dealt dealt = play::CaveSupply().take({Mode::rockfall, 1});
  play::Run run({dealt.cave, dealt.proof, 4});
  run.restore({.lives = 2, .score = 70, .score_before_help = 30});
  Events events;
  for (std::size_t step = 0; step < dealt.proof.size() / 2; ++step) {
    run.advance(dealt.proof[step], events);
  }
  const auto again = play::read_run(play::write_run(run));
  ASSERT_TRUE(again);
  EXPECT_EQ(again->attempt().game().hash(), run.attempt().game().hash());
  EXPECT_EQ(again->number(), 4);
  EXPECT_EQ(again->lives(), 2);
  EXPECT_EQ(again->score(), run.score());
  EXPECT_EQ(again->unassisted_score(), 30);
}

TEST(Runs, ACrashLosesOnlyTheLastMoments) {
  MemoryPlatform platform;
  Player first(platform, "dash/1");
  idle(first, 5 * steps_per_second);
  const Player second(platform);
  EXPECT_EQ(second["screen"], "paused");
  EXPECT_GE(second["steps"].get<int>(), first["steps"].get<int>() - (2 * steps_per_second));
}

TEST(Runs, AnotherLinkStartsItsOwnCaveAndKeepsTheRun) {
  MemoryPlatform platform;
  Player first(platform, "dash/1");
  idle(first, 10);
  first.app.lose_focus();
  Player second(platform, "dash/2");
  EXPECT_EQ(second["cave"], 2);
  idle(second, 10);
  second.app.lose_focus();
  EXPECT_EQ(runs_in(platform), 2);
}

TEST(Runs, ALinkResumesOnlyTheRunThatItStarted) {
  MemoryPlatform platform;
  Player first(platform, "dash/1");
  idle(first, 10);
  first.app.lose_focus();
  EXPECT_EQ(Player(platform, "dash/1")["steps"], first["steps"]);
  EXPECT_FALSE(platform.link_forgotten);

  first.app.choose({"leave"});
  first.app.choose({"rockfall"});
  idle(first, 10);
  first.app.lose_focus();
  EXPECT_TRUE(platform.link_forgotten);
  EXPECT_EQ(Player(platform, "dash/1")["mode"], "dash");
}

TEST(Runs, TheDailyLinkDoesNotResumeYesterdaysCave) {
  MemoryPlatform platform;
  Player first(platform, "daily");
  idle(first, 10);
  first.app.lose_focus();
  EXPECT_EQ(Player(platform, "daily")["screen"], "paused");
  ++platform.date;
  EXPECT_EQ(Player(platform, "daily")["steps"], 0);
}

TEST(Runs, OneThatWasLeftWaitsBehindContinueUntilItIsOver) {
  MemoryPlatform platform;
  Player first(platform, "dash/1");
  idle(first, 10);
  first.app.lose_focus();
  const auto hash = first["hash"];
  first.app.choose({"leave"});
  Player second(platform);
  ASSERT_EQ(second["screen"], "title");
  second.app.choose({"continue"});
  EXPECT_EQ(second["hash"], hash);
  second.app.choose({"resume"});
  for (int life = 0; life < play::starting_lives; ++life) {
    idle(second, 10);
    second.app.lose_focus();
    second.app.choose({"retry"});
  }
  EXPECT_EQ(second["screen"], "game-over");
  EXPECT_EQ(runs_in(platform), 0);
}

TEST(Documents, ADamagedOneIsSetAside) {
  MemoryPlatform platform;
  app::Documents documents(platform);
  documents.store("draft-one", "cave");
  const std::string damaged = platform.stored["draft-one"] += "!";
  EXPECT_EQ(documents.load("draft-one"), std::nullopt);
  ASSERT_EQ(platform.stored.size(), 1U);
  EXPECT_TRUE(platform.stored.begin()->first.starts_with("save-set-aside-"));
  EXPECT_EQ(platform.stored.begin()->second, damaged);
}

TEST(Documents, WhatStorageRefusedIsStoredOnceThereIsRoom) {
  MemoryPlatform platform;
  app::Documents documents(platform);
  platform.full = true;
  documents.store("draft-one", "cave");
  EXPECT_EQ(documents.load("draft-one"), "cave");
  platform.full = false;
  documents.retry();
  EXPECT_EQ(app::Documents(platform).load("draft-one"), "cave");
}

TEST(Documents, OneThatDoesNotFitIsNoReasonToDropAnother) {
  MemoryPlatform platform;
  platform.largest_text = 1'500'000;
  app::Documents documents(platform);
  EXPECT_FALSE(documents.store("draft-one", std::string(2'000'000, 'x')));
  EXPECT_TRUE(documents.store("draft-two", "small"));
  EXPECT_EQ(app::Documents(platform).list("draft-").size(), 1U);
}

TEST(Documents, TodaysTurnComesAfterAllOfAnEarlierDays) {
  MemoryPlatform busy;
  app::Documents documents(busy);
  for (int turn = 0; turn < 5; ++turn) {
    documents.store(documents.next_turn("run-"), "");
  }
  MemoryPlatform fresh;
  ++fresh.date;
  EXPECT_EQ(busy.stored.size(), 5U);
  EXPECT_GT(app::Documents(fresh).next_turn("run-"), documents.list("run-").back());
}

TEST(Exports, LeaveOutTheLargestDocumentRatherThanGrowTooBigToImport) {
  MemoryPlatform platform;
  app::SaveKeeper keeper(platform);
  platform.stored["draft-large"] = std::string(limits::file_bytes, 'x');
  keeper.documents().store("draft-one", "small");
  const app::Export made = keeper.exported(keeper.documents().gather());
  EXPECT_EQ(made.left_out, 1);
  EXPECT_EQ(format::read_export(made.text)->front().name, "draft-one");
}

TEST(Exports, SurviveAnEditorOrAClipboard) {
  const std::string plain = export_with_best(500);
  std::string windows = "\xEF\xBB\xBF";
  for (const char letter : plain) {
    windows += letter == '\n' ? "\r\n" : std::string(1, letter);
  }
  for (const std::string& text :
       {plain, windows, "\n" + plain + "\n\n", plain.substr(0, plain.size() - 1)}) {
    MemoryPlatform platform;
    Player player(platform);
    player.app.open_file("save.txt", text);
    EXPECT_EQ(player["best"]["dash"], 500);
    EXPECT_EQ(app::Documents(platform).load("draft-one"), "two\nlines");
  }
}

TEST(Exports, ImportKeepsBothOfTwoDocumentsWithOneName) {
  MemoryPlatform platform;
  app::SaveKeeper keeper(platform);
  keeper.documents().store("draft-one", "mine");
  app::Library library(platform, keeper.documents());
  app::adopt_documents(keeper.documents(), library,
                       keeper.import(export_with_best(500))->documents);
  EXPECT_EQ(keeper.documents().load("draft-one"), "mine");
  EXPECT_EQ(keeper.documents().list("draft-").size(), 2U);
}

TEST(Exports, OneCutShortChangesNothing) {
  const std::string whole = export_with_best(500);
  for (std::size_t length = 0; length < whole.size() - 1; ++length) {
    MemoryPlatform platform;
    EXPECT_FALSE(app::SaveKeeper(platform).import(whole.substr(0, length))) << length;
    EXPECT_TRUE(platform.stored.empty());
  }
}

}  // namespace
}  // namespace rockfall::test
