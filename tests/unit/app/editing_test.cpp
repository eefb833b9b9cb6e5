// The editor's screens, as an author meets them.
#include "cave/limits.hpp"
#include "editor/cave_kind.hpp"
#include "format/encoding.hpp"
#include "support/app.hpp"

namespace rockfall::test {
namespace {

std::string cave_file(const std::string& lines, const std::string& row) {
  return "[cave]\nFrameTime=150\nSize=" + std::to_string(row.size()) + " 1\n" + lines + "[map]\n" +
         row + "\n[/map]\n[/cave]\n";
}

struct Editor : testing::Test {
  void open(const std::string& text) { author.app.open_file("cave.bd", text); }
  void choose(const std::string& control, int value = 0) { author.app.choose({control, value}); }

  std::string saved() {
    author.tap("Escape");
    choose("file");
    return platform.offered;
  }

  MemoryPlatform platform;
  Player author{platform, "editor"};
};

TEST_F(Editor, ReportsIdsAndNotCaptions) {
  choose("dash");
  author.app.draw();
  author.tap("Digit6");
  author.tap("Digit0");
  const nlohmann::json editor = author["editor"];
  EXPECT_EQ(editor["tool"], "pencil");
  EXPECT_EQ(editor["brush"], "STEELWALL");
  for (const char* target : {"cave", "settings", "zoom", "line", "DIRT"}) {
    EXPECT_TRUE(editor["targets"].contains(target)) << target;
  }
}

TEST_F(Editor, SuggestsAQuotaForALostCave) {
  open(cave_file("Rules=dash\nCaveTime=90\nDiamondsRequired=9\n", "X..P.ddddd"));
  author.tap("KeyE");
  choose("suggest");
  choose("done");
  EXPECT_NE(saved().find("DiamondsRequired=4\n"), std::string::npos);
}

TEST_F(Editor, SuggestsOnlyForTheLevelInViewWhereLevelsDiffer) {
  open(cave_file("CaveTime=150 110 70\nDiamondsRequired=1\n", "WPdXW"));
  author.tap("KeyE");
  author.choose({"suggest", "done"});
  EXPECT_NE(saved().find("CaveTime=25 110 70 70 70\n"), std::string::npos) << platform.offered;
}

TEST_F(Editor, AsksAboutASizeThatWaitsBeforeSavingAndKeepsTheSideThatGrew) {
  open(cave_file("Rules=dash\nCaveTime=90\nDiamondsRequired=0\n", "WP....X..dd.W"));
  author.tap("KeyE");
  choose("Width", 6);
  choose("Height", 9);
  author.app.shortcut(input::Shortcut::save, app::KeyPhase::down);
  EXPECT_EQ(platform.offered, "");
  author.choose({"keep"});
  EXPECT_EQ(author["editor"]["map"].size(), 9U);
}

TEST_F(Editor, SavesTheSolversWinAsItsOwn) {
  open(cave_file("Rules=dash\nCaveTime=90\nDiamondsRequired=0\n", "P.XWQ"));
  const std::string text = saved();
  EXPECT_NE(text.find("RecordedWith=Rockfall solver"), std::string::npos);
  EXPECT_EQ(text.find("Success"), std::string::npos);
}

TEST_F(Editor, AsksBeforeOtherRulesLoseAnElement) {
  open(cave_file("", "P.aX"));
  author.tap("KeyE");
  choose("Rules");
  ASSERT_EQ(author["screen"], "editor-rules");
  choose("leave");
  choose("Rules", static_cast<int>(editor::Ruleset::dash));
  EXPECT_EQ(author["editor"]["map"][0], "P..X");
}

TEST_F(Editor, AsksAgainBeforeFlatteningTheNextFile) {
  for (const char* name : {"First", "Second"}) {
    open(std::string("[cave]\nName=") + name + "\nRandomFill=BOULDER 60\n[/cave]\n");
    author.tap("KeyE");
    choose("Width", 30);
    ASSERT_EQ(author["screen"], "editor-flatten") << name;
    choose("flatten");
  }
}

TEST_F(Editor, SaysWhenAChangeWouldPassALimit) {
  std::string full;
  for (int cave = 0; cave < limits::caves_in_file; ++cave) {
    full += "[cave]\n[/cave]\n";
  }
  open(full);
  author.tap("Escape");
  choose("caves");
  choose("add");
  author.wait(1);
  EXPECT_EQ(author.app.menu()->title, "That change cannot be made");
}

TEST_F(Editor, AsksBeforeASmallerSizeCutsSomethingOff) {
  open(cave_file("Rules=dash\nCaveTime=90\nDiamondsRequired=0\n", "WP....X..dd.W"));
  for (const char* answer : {"keep", "shrink"}) {
    author.tap("KeyE");
    choose("Width", 6);
    EXPECT_EQ(author["editor"]["map"][0], "WP....X..dd.W");
    choose("done");
    EXPECT_TRUE(author.sees("loses 2 diamonds"));
    author.choose({answer});
    if (author["screen"] == "editor-form") {
      choose("done");
    }
  }
  EXPECT_EQ(author["editor"]["map"][0], "WP..XW");
}

TEST_F(Editor, AsksBeforeDeletingACaveAndCanUndoThatAfterARestart) {
  choose("dash");
  author.tap("Escape");
  author.choose({"caves", "add", "add", "delete"});
  choose("delete");
  EXPECT_EQ(author["editor"]["caves"], 3);
  author.choose({"confirm"});
  EXPECT_TRUE(author.sees("\"New cave 3\" is deleted"));

  Player later(platform);
  EXPECT_EQ(later["editor"]["caves"], 2);
  later.tap("KeyZ");
  EXPECT_EQ(later["editor"]["caves"], 3);
}

TEST_F(Editor, GivesUpItsUndoBeforeItsDraftWhenRoomIsShort) {
  choose("dash");
  author.tap("KeyO");
  author.wait(60);
  ASSERT_TRUE(platform.stored.contains("editor-undo"));
  platform.quota = 0;
  for (const auto& [name, text] : platform.stored) {
    platform.quota += text.size();
  }
  author.tap("KeyE");
  author.app.choose({.id = "Story", .text = "There is no room for this beside the undo."});
  choose("done");
  author.wait(60);
  EXPECT_EQ(author["screen"], "editing");
  Player later(platform);
  later.tap("Escape");
  later.choose({"file"});
  EXPECT_NE(platform.offered.find("beside the undo"), std::string::npos);
}

TEST_F(Editor, KeepsAFilesLineEndsAcrossARestart) {
  const std::string file = cave_file("Rules=dash\nCaveTime=90\nDiamondsRequired=0\n", "P..X");
  open(format::with_line_ends(file, format::LineEnd::return_and_line_feed));
  author.tap("KeyO");
  author.wait(60);
  Player later(platform);
  later.tap("Escape");
  later.choose({"file"});
  const std::string& text = platform.offered;
  EXPECT_NE(text.find("\r\nX..P\r\n"), std::string::npos);
  EXPECT_EQ(std::ranges::count(text, '\r'), std::ranges::count(text, '\n'));
}

TEST_F(Editor, WarnsOfALostCaveOnSavingAndSharing) {
  open(cave_file("Rules=dash\nCaveTime=90\nDiamondsRequired=0\n", "P.WX"));
  EXPECT_NE(saved(), "");
  EXPECT_TRUE(author.sees("cannot be won. The exit is sealed off."));
  author.tap("Escape");
  author.choose({"share"});
  EXPECT_TRUE(author.sees("cannot be won"));
  author.choose({"share"});
  EXPECT_EQ(author["screen"], "share");
}

TEST_F(Editor, ListsEachCavesVerdictSizeAndGoalsAndPlaysThemAll) {
  const std::string rules = "Rules=dash\nCaveTime=90\nDiamondsRequired=0\n";
  open(cave_file(rules + "GoalTime=9\n", "PX") + cave_file(rules, "...") +
       cave_file(rules, "XP.."));
  author.tap("Escape");
  author.choose({"caves", "cave-3"});
  author.wait(60);
  for (const char* note : {"Proven, 2 x 1\nGoals: 9 s", "Unplayable", "Proven, 4 x 1\nNo goals"}) {
    EXPECT_TRUE(author.sees(note)) << note;
  }
  author.choose({"play"});
  for (const char* key : {"ArrowRight", "ArrowLeft"}) {
    author.tap(key);
    author.wait(90);
    EXPECT_EQ(author["outcome"], "won") << key;
    author.tap("Space");
    author.wait(90);
  }
  author.tap("Escape");
  ASSERT_EQ(author["screen"], "editor-caves");
  author.choose({"edit"});
  const std::string text = saved();
  EXPECT_NE(text.find("Rockfall editor"), text.rfind("Rockfall editor"));
}

TEST_F(Editor, DatesADraftByItsLastChange) {
  choose("dash");
  author.tap("KeyO");
  author.wait(60);
  platform.date = day_of(2027, 1, 2);
  Player later(platform);
  later.tap("Escape");
  later.choose({"home", "drafts"});
  later.wait(2);
  EXPECT_TRUE(later.sees("One cave\n7 Mar 2026"));
  EXPECT_NE(later.app.menu()->controls.front().picture, nullptr);
}

}  // namespace
}  // namespace rockfall::test
