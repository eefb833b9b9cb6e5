// Many sets: opening them together, finding one, and keeping them on a shelf that answers later.
#include "format/document.hpp"
#include "storage/set_list.hpp"
#include "support/app.hpp"
#include "support/files.hpp"

namespace rockfall::test {
namespace {

using Texts = std::vector<std::string>;

// Walking right wins its one cave. Sets with different remarks are different sets.
std::string small_set(const std::string& name, const std::string& author = "",
                      const std::string& remark = "") {
  return "[BDCFF]\n[game]\nName=" + name + "\nAuthor=" + author + "\nRemark=" + remark +
         "\n[cave]\nSize=5 3\nDiamondsRequired=1\nCaveTime=50\n"
         "[map]\nWWWWW\nWPdXW\nWWWWW\n[/map]\n[/cave]\n[/game]\n[/BDCFF]\n";
}

void hear_answers(MemoryPlatform& platform, Player& player) {
  while (!platform.answers.empty()) {
    const Result<std::string> answer = platform.answers.front();
    platform.answers.erase(platform.answers.begin());
    player.app.hear_from_shelf(answer);
  }
}

// Does all that a host would do until the game is at rest.
void come_to_rest(MemoryPlatform& platform, Player& player) {
  for (int round = 0; round < 5; ++round) {
    while (player.app.work_on_files()) {
    }
    player.wait(1);
    hear_answers(platform, player);
  }
}

// Each test runs on a shelf that answers at once, and on one that answers later.
class ManySets : public testing::TestWithParam<bool> {
 protected:
  ManySets() { platform.answers_later = GetParam(); }

  void settle() { come_to_rest(platform, player); }

  void drop(const std::map<std::string, std::string>& files) {
    std::vector<app::FolderEntry> entries;
    for (const auto& [path, bytes] : files) {
      platform.files[path] = bytes;
      entries.push_back({path, path, false, bytes.size()});
    }
    player.app.open_files(entries);
  }

  static std::map<std::string, std::string> numbered(int count) {
    std::map<std::string, std::string> files;
    for (int number = 1; number <= count; ++number) {
      files[std::to_string(number) + ".bd"] =
          small_set("Dash " + std::to_string(number), number == 7 ? "Émile" : "Ann");
    }
    return files;
  }

  void fill_library(const std::map<std::string, std::string>& files) {
    drop(files);
    settle();
    player.choose({"done"});
    settle();
  }

  [[nodiscard]] Texts tiles(std::string app::Control::* part = &app::Control::label) const {
    Texts texts;
    for (const app::Control& control : player.app.menu()->controls) {
      if (control.id.starts_with("set-")) {
        texts.push_back(control.*part);
      }
    }
    return texts;
  }

  void search(const std::string& text) { player.app.choose({.id = "search", .text = text}); }

  void play(const std::string& words) {
    search(words);
    player.app.choose({tiles(&app::Control::id).at(0)});
    settle();
    player.choose({"play"});
    player.tap("ArrowUp");
    player.wait(30);
    player.tap("Escape");
  }

  // As the first release kept a set.
  void store_as_document(const std::string& id, const std::string& text) {
    platform.stored["set-" + id] = format::seal(text);
    platform.stored["progress-" + id] = format::seal("Name=Old\nCaves=1\nWon=1 1 70\n");
  }

  MemoryPlatform platform;
  Player player{platform};
};

INSTANTIATE_TEST_SUITE_P(AnswersLater, ManySets, testing::Bool());

TEST_P(ManySets, OpenTogetherAndEachThatFailsIsListedWithItsCause) {
  drop({{"a.bd", small_set("A")},
        {"copy.bd", small_set("A")},
        {".DS_Store", "x"},
        {"bad.gds", contents_of("data/classic/binary/refuse-no-cave.gds")},
        {"save.txt", contents_of("data/released/save.txt")}});
  EXPECT_TRUE(player.sees("0 of 4 files read"));
  settle();
  for (const char* words : {"1 set added", "4 of 4 files", "1 file was in the library already",
                            "bad.gds", "its first cave is cut short", "It is a save"}) {
    EXPECT_TRUE(player.sees(words)) << words;
  }
  EXPECT_EQ(platform.shelf.size(), 1U);
  EXPECT_TRUE(app::Documents(platform).list("").empty());
}

TEST_P(ManySets, AZipOpensAndOneInsideItDoesNot) {
  drop({{"sets.zip", contents_of("data/zip/sets.zip")},
        {"nested.zip", contents_of("data/zip/nested.zip")}});
  settle();
  for (const char* words : {"2 sets added", "4 of 4 files", "readme.txt", "a zip inside a zip"}) {
    EXPECT_TRUE(player.sees(words)) << words;
  }
  player.choose({"done"});
  settle();
  EXPECT_TRUE(player.sees("Deep Mine\n0 of") && player.sees("From old"));
}

TEST_P(ManySets, ASecondDropJoinsTheFirst) {
  drop(numbered(3));
  drop({{"late.bd", small_set("Late")}});
  player.app.open_file("The text", small_set("Pasted"));
  settle();
  EXPECT_TRUE(player.sees("5 sets added"));
}

TEST_P(ManySets, StoppingKeepsWhatWasAdded) {
  drop(numbered(5));
  hear_answers(platform, player);
  ASSERT_TRUE(player.app.work_on_files() && player.app.work_on_files());
  player.tap("Escape");
  settle();
  EXPECT_TRUE(player.sees("2 sets added") && player.sees("3 files left unread"));
  EXPECT_EQ(platform.shelf.size(), 2U);
}

TEST_P(ManySets, WhatIsPastALimitIsNotRead) {
  player.app.open_files(std::vector<app::FolderEntry>(20'001));
  EXPECT_TRUE(player.sees("limit of 20,000"));
  player.app.open_files({{"huge.bd", "", false, 33'554'433}, {"lost.bd"}});
  settle();
  EXPECT_TRUE(player.sees("the limit is 33,554,432") && player.sees("It has gone"));
}

TEST_P(ManySets, AreSearchedByEachWordOfNameOrAuthorAndSorted) {
  fill_library(numbered(12));
  EXPECT_TRUE(player["focus"] == "set-classic" && player.sees("13 sets"));
  search("éMILE");
  EXPECT_EQ(tiles(), Texts{"Dash 7"});
  search(" 2  ann dash");
  EXPECT_EQ(tiles(), (Texts{"Dash 2", "Dash 12"}));
  search("nobody");
  player.choose({"all"});
  player.app.choose({"sort", static_cast<int>(app::SetOrder::author)});
  EXPECT_EQ(tiles().front(), "Dash 1");
}

TEST_P(ManySets, TheLastPlayedComeFirst) {
  fill_library(numbered(9));
  for (const char* words : {"dash 9", "dash 4"}) {
    play(words);
    player.choose({"key", "set", "back"});
  }
  const Texts shown = tiles();
  EXPECT_EQ(Texts(shown.begin(), shown.begin() + 2), (Texts{"Dash 4", "Dash 9"}));
}

TEST_P(ManySets, TwinsAreToldApartAndEachHasAPicture) {
  fill_library({{"a.bd", small_set("Twin", "Ann")},
                {"new/bob/a.bd", small_set("Twin", "Bob")},
                {"old/bob/a.bd", small_set("Twin", "Bob", "older")}});
  settle();
  settle();
  for (const char* words : {"By Ann", "From new", "From old"}) {
    EXPECT_TRUE(player.sees(words)) << words;
  }
  for (const app::Control& control : player.app.menu()->controls) {
    EXPECT_TRUE(control.picture || control.placement != app::Placement::tile) << control.id;
  }
}

TEST_P(ManySets, TheFirstFrameAsksNothingOfTheShelfUnlessARunIsInASet) {
  fill_library(numbered(9));
  platform.shelf_tasks.clear();
  Player(platform).wait(1);
  EXPECT_TRUE(platform.shelf_tasks.empty());

  play("dash 3");
  hear_answers(platform, player);
  platform.shelf_tasks.clear();
  Player later(platform);
  hear_answers(platform, later);
  EXPECT_EQ(later["hash"], player["hash"]);
  EXPECT_EQ(std::ranges::count(platform.shelf_tasks, app::ShelfTask::list), 0);

  platform.shelf.clear();
  Player without(platform);
  hear_answers(platform, without);
  EXPECT_TRUE(without["screen"] == "title" && !without.sees("Continue"));
}

TEST_P(ManySets, ASetLeavesItsDocumentOnlyOnceTheShelfHasIt) {
  store_as_document("abc", "[cave]\n[/cave]\n");
  platform.shelf_blocked = true;
  player.choose({"library"});
  settle();
  EXPECT_TRUE(player.sees("Old\n1 of 1 won"));
  EXPECT_FALSE(player.sees("will be gone"));
  EXPECT_TRUE(platform.stored.contains("set-abc"));

  platform.shelf_blocked = false;
  Player later(platform);
  later.wait(1);
  later.wait(1);
  EXPECT_EQ(platform.stored.contains("set-abc"), GetParam());
  hear_answers(platform, later);
  EXPECT_FALSE(platform.stored.contains("set-abc"));
  later.choose({"library"});
  come_to_rest(platform, later);
  EXPECT_TRUE(later.sees("Old\n1 of 1 won"));
}

TEST_P(ManySets, ThoseThatAreRefusedAreCountedAndStillPlay) {
  platform.most_sets = 2;
  fill_library(numbered(9));
  EXPECT_TRUE(player.sees("7 sets could not be stored"));
  play("dash 9");
  EXPECT_EQ(player["mode"], "set");
}

TEST_P(ManySets, ADamagedOneSaysSoAndCanBeRemoved) {
  fill_library(numbered(2));
  auto& [id, record] = *platform.shelf.begin();
  record.pop_back();
  Player later(platform);
  later.choose({"library"});
  come_to_rest(platform, later);
  later.choose({"set-" + id});
  come_to_rest(platform, later);
  EXPECT_TRUE(later.sees("damaged"));
  later.choose({"remove"});
  EXPECT_EQ(platform.shelf.size(), 1U);
}

TEST_P(ManySets, AnotherWindowSeesThemArrive) {
  Player other(platform);
  other.choose({"library"});
  come_to_rest(platform, other);
  fill_library(numbered(2));
  other.app.storage_changed();
  come_to_rest(platform, other);
  EXPECT_TRUE(other.sees("3 sets"));
}

TEST_P(ManySets, AnExportCarriesThemWithTheirNames) {
  fill_library({{"old/Deep_Mine.gds", contents_of("data/classic/binary/dlb.gds")},
                {"a.bd", small_set("A", "Ann")}});
  Player later(platform);
  later.choose({"settings", "save", "export"});
  hear_answers(platform, later);

  MemoryPlatform other;
  Player importer(other);
  importer.app.open_file("save.txt", platform.offered);
  EXPECT_EQ(other.shelf, platform.shelf);
  EXPECT_TRUE(app::Documents(other).list("").empty());

  MemoryPlatform small;
  small.answers_later = GetParam();
  small.most_sets = 1;
  Player cramped(small);
  cramped.app.open_file("save.txt", platform.offered);
  hear_answers(small, cramped);
  EXPECT_TRUE(cramped.sees("no room for 1 of its sets"));
}

TEST(FullExport, LeavesOutTheLargestSetsThatWereNeverPlayed) {
  MemoryPlatform platform;
  for (const auto& [id, megabytes] : {std::pair{"played", 25}, {"large", 6}, {"small", 5}}) {
    const app::SetCard card{.id = id, .caves = 1, .bytes = megabytes * 1'000'000};
    platform.shelf[id] = app::write_card(card) + "\n" + format::seal(small_set(id));
  }
  platform.stored["progress-played"] = format::seal("Runs=1\n");
  Player player(platform);
  player.choose({"settings", "save", "export"});
  EXPECT_TRUE(player.sees("leaves out 1 of"));
  EXPECT_EQ(platform.offered.find("set-large"), std::string::npos);
}

TEST(BinarySet, OpensStraightIntoTheEditor) {
  MemoryPlatform platform;
  Player player(platform, "editor");
  player.app.open_file("old.gds", contents_of("data/classic/binary/plc.gds"));
  EXPECT_EQ(player["screen"], "editing");
}

// The frames that a cave takes to reach step 50, and its hash there.
std::pair<int, std::string> wait_in_a_cave(bool fast) {
  MemoryPlatform platform;
  Player player(platform);
  player.choose({"library", "set-classic", "play"});
  player.app.key(fast ? "KeyT" : "Space", app::KeyPhase::down);
  int frames = 0;
  for (; player["steps"] < 50 && frames < 2000; ++frames) {
    player.app.advance(milliseconds(12));
  }
  player.app.key("KeyT", app::KeyPhase::up);
  const std::string hash = player["hash"];
  player.app.advance(milliseconds(100));
  EXPECT_LE(player["steps"], 52);
  EXPECT_EQ(player["assisted"], false);
  return {frames, hash};
}

TEST(FastKey, PlaysTheSameGameSoonerForAsLongAsItIsHeld) {
  const auto [slow_frames, slow_hash] = wait_in_a_cave(false);
  const auto [fast_frames, fast_hash] = wait_in_a_cave(true);
  EXPECT_EQ(fast_hash, slow_hash);
  // It is less than eight times as quick, since the cave is hurried anyway until the miner hatches.
  EXPECT_LT(fast_frames * 4, slow_frames);
}

}  // namespace
}  // namespace rockfall::test
