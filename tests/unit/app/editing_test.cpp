// The editor's screens, as an author meets them.
#include "activities/editor/editor_state.hpp"
#include "cave/limits.hpp"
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

TEST(EditorAdvice, SaysThatNoDiamondIsNeededOnlyUnderOurOwnRules) {
  for (const editor::Ruleset rules : {editor::Ruleset::dash, editor::Ruleset::classic}) {
    app::EditorState screen(editor::Draft::blank(rules));
    screen.strokes.choose_brush(editor::Brush::diamond);
    screen.strokes.begin();
    screen.strokes.end();
    EXPECT_EQ(screen.advice().starts_with("No diamond"), rules == editor::Ruleset::dash);
  }
}

}  // namespace
}  // namespace rockfall::test
