// Nothing that the player has stored is lost.
#include "storage/save_keeper.hpp"

#include "support/app.hpp"

namespace rockfall::test {
namespace {

void keep_best(app::SaveKeeper& keeper, Mode mode, int score) {
  format::Save save = keeper.save();
  save.record(mode).best_score = score;
  keeper.keep(save);
}

bool holds_text(const MemoryPlatform& platform, const std::string& text) {
  return std::ranges::any_of(platform.stored,
                             [&](const auto& entry) { return entry.second == text; });
}

TEST(Saves, TwoTabsKeepEachOthersRecords) {
  MemoryPlatform platform;
  app::SaveKeeper first(platform);
  app::SaveKeeper second(platform);
  keep_best(first, Mode::dash, 500);
  keep_best(second, Mode::rockfall, 300);
  const app::SaveKeeper later(platform);
  EXPECT_EQ(later.save().record(Mode::dash).best_score, 500);
  EXPECT_EQ(later.save().record(Mode::rockfall).best_score, 300);
}

TEST(Saves, ADamagedSaveIsSetAside) {
  format::Save save;
  save.record(Mode::dash).best_score = 1234;
  const std::string good = format::write_save(save);
  const auto with = [&](const std::string& from, const std::string& to) {
    return std::string(good).replace(good.find(from), from.size(), to);
  };
  for (const std::string& text : {with("1234", "9234"), good.substr(0, good.size() / 2)}) {
    MemoryPlatform platform;
    platform.stored["save"] = text;
    app::SaveKeeper keeper(platform);
    EXPECT_NE(keeper.trouble().find("set aside"), std::string::npos);
    keep_best(keeper, Mode::dash, 10);
    EXPECT_TRUE(holds_text(platform, text));
  }
}

TEST(Saves, WhatANewerVersionStoredStaysWhereItIs) {
  MemoryPlatform platform;
  platform.stored["save"] = "RockfallSave=2\nChecksum=0\n";
  platform.stored["draft-one"] = "RockfallDocument=2\nChecksum=0\n";
  const auto before = platform.stored;
  app::SaveKeeper keeper(platform);
  keep_best(keeper, Mode::dash, 10);
  EXPECT_FALSE(keeper.documents().load("draft-one"));
  EXPECT_FALSE(keeper.documents().store("draft-one", "cave"));
  EXPECT_EQ(platform.stored, before);
  EXPECT_NE(keeper.trouble().find("newer version"), std::string::npos);
}

TEST(Saves, FullStorageIsReportedAndTheRecordIsStillHeld) {
  MemoryPlatform platform;
  platform.full = true;
  app::SaveKeeper keeper(platform);
  keep_best(keeper, Mode::dash, 10);
  EXPECT_EQ(keeper.trouble(), "Could not save: the disk is full");
  EXPECT_EQ(keeper.save().record(Mode::dash).best_score, 10);
}

}  // namespace
}  // namespace rockfall::test
