// The daily cave, as a player meets it.
#include <climits>
#include <set>

#include "format/save.hpp"
#include "generator/daily.hpp"
#include "generator/generator.hpp"
#include "support/app.hpp"

namespace rockfall::test {
namespace {

void play_proof(Player& player, CaveId id, int most_moves = INT_MAX) {
  player.perform(generator::generate(id).proof, most_moves);
}

format::Save save_in(const MemoryPlatform& platform) {
  return *format::read_save(platform.stored.at("save"));
}

TEST(Dates, OnlyRealOnesAreRead) {
  EXPECT_EQ(day_named("2028-02-29"), 21243);
  EXPECT_EQ(title_of_day(21243), "29 Feb");
  for (const char* name : {"2027-02-29", "2026-13-01", "2026-00-00", "0001-01-01", "2026-3-7",
                           "-999--1--1", "<b>today!!", ""}) {
    EXPECT_EQ(day_named(name), std::nullopt) << name;
  }
}

TEST(Daily, EachDateHasACaveOfItsOwn) {
  std::set<Map> maps;
  for (Day day = 20'000; day < 20'008; ++day) {
    const CaveId id = generator::daily_cave(day);
    maps.insert(map_of(generator::generate(id).cave.cells));
    maps.insert(map_of(generator::generate({id.mode, id.number}).cave.cells));
  }
  EXPECT_EQ(maps.size(), 8 + 7);
}

TEST(Daily, TriesAndTheWinAreKeptUnderTheDayOnWhichItBegan) {
  MemoryPlatform platform;
  const Day day = platform.date;
  Player player(platform, "daily");
  play_proof(player, generator::daily_cave(day), 20);
  player.tap("KeyR");
  EXPECT_EQ(player["score"], 0);
  ++platform.date;
  play_proof(player, generator::daily_cave(day));
  ASSERT_EQ(player["outcome"], "won");
  EXPECT_EQ(save_in(platform).diary.on(day),
            (format::DailyResult{day, 2, player["score"], player["steps"]}));
}

TEST(Daily, AStreakOutlastsAChangeOfClockAndIsMergedFromTwoSaves) {
  format::Save here;
  format::Save there;
  here.diary.add({100, 1, 300, 900});
  here.diary.add({102, 4});
  there.diary.add({100, 2, 200, 800});
  there.diary.add({101, 1, 0, 700});
  there.diary.add({102, 1, 250, 600});
  const format::Diary diary =
      format::read_save(format::unite_saves(write_save(here), write_save(there)))->diary;
  EXPECT_EQ(diary.on(100), (format::DailyResult{100, 1, 300, 900, 1}));
  EXPECT_EQ(diary.streak(101), 2);
  EXPECT_EQ(diary.streak(102), 3);
  EXPECT_EQ(diary.streak(103), 3);
  EXPECT_EQ(diary.streak(104), 0);
  EXPECT_EQ(diary.longest_streak(104), 3);
}

TEST(Daily, ALinkToNoDateOrAFarOneIsRefused) {
  MemoryPlatform platform;
  EXPECT_EQ(Player(platform, "daily/2026-02-30")["screen"], "notice");
  EXPECT_EQ(Player(platform, "daily/2026-03-10")["screen"], "notice");
  EXPECT_EQ(Player(platform, "daily/2026-03-08")["screen"], "playing");
}

}  // namespace
}  // namespace rockfall::test
