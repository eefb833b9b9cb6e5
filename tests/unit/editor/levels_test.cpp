// Editing a cave whose five levels differ.
#include <algorithm>

#include "editor/drafts.hpp"

namespace rockfall::editor {
namespace {

// Half its cells are boulders and some are flies, in other places at each level.
Draft five_levels() {
  return *Draft::open(
      "[BDCFF]\nVersion=0.5\n[cave]\nSize=20 10\nRandSeed=1 2 3 4 5\nCaveTime=90 80 70 60 50\n"
      "RandomFill=BOULDER 128 FIREFLYl 16\n[objects]\nPoint=1 1 INBOX\n[/objects]\n[/cave]\n"
      "[/BDCFF]");
}

void expect_each_level_altered(const Alteration& alteration) {
  const Draft before = five_levels();
  Draft draft = before;
  ASSERT_TRUE(draft.paint(alteration));
  for (int level = 1; level <= classic::levels; ++level) {
    const Sheet wanted = altered(sheet_at(before, level), alteration);
    EXPECT_TRUE(level == 1 || wanted != sheet_at(before, level));
    EXPECT_EQ(rows_of(sheet_at(reopened(draft), level)), rows_of(wanted)) << level;
  }
}

TEST(Levels, ALineIsWholeAtEachThoughPartsOfItWereThereInView) {
  const Draft draft = five_levels();
  ASSERT_TRUE(has(rows_of(draft.sheet())[4], "r"));
  expect_each_level_altered(line_on(draft, {1, 4}, {18, 4}, Brush::boulder));
}

TEST(Levels, AStrokeThatChangesNothingInViewStillReachesTheOthers) {
  const Draft draft = five_levels();
  Sheet boulders = draft.sheet();
  std::ranges::replace_if(
      boulders.values(), [](Brush brush) { return brush != Brush::boulder; }, Brush::none);
  expect_each_level_altered({boulders});
}

TEST(Levels, EachIsMirroredAndMovedWithItsOwnThings) {
  const Area whole = area_of(five_levels().sheet().size());
  ASSERT_TRUE(std::ranges::count(five_levels().sheet().values(), Brush::firefly_left) > 0);
  expect_each_level_altered({.transfer = Transfer{.from = whole, .mirrors = true}});
  expect_each_level_altered({.transfer = Transfer{.from = whole, .flips = true}});
  expect_each_level_altered({.transfer = Transfer{.from = {{2, 2}, {8, 6}}, .to = {5, 3}}});
}

TEST(Levels, OneCanBeEditedAlone) {
  for (const Draft& before : {five_levels(), blank_with_levels()}) {
    Draft draft = before;
    draft.set_level(2);
    draft.edit_one_level(true);
    const Alteration line = line_on(draft, {1, 4}, {18, 4}, Brush::diamond);
    const Alteration mirror{.transfer =
                                Transfer{.from = area_of(draft.sheet().size()), .mirrors = true}};
    draft.paint(line);
    draft.paint(mirror);
    for (int level = 1; level <= classic::levels; ++level) {
      const Sheet was = sheet_at(before, level);
      EXPECT_EQ(rows_of(sheet_at(reopened(draft), level)),
                rows_of(level == 2 ? altered(altered(was, line), mirror) : was));
    }
  }
}

TEST(Levels, ALaterEditOfAllCoversAnEarlierEditOfOne) {
  Draft draft = five_levels();
  for (const bool alone : {true, false, true}) {
    draft.edit_one_level(alone);
    const Brush brush = alone ? Brush::acid : Brush::wall;
    dab(draft, {5, 5}, brush);
    EXPECT_EQ((reopened(draft).sheet()[{5, 5}]), brush);
  }
  EXPECT_EQ((sheet_at(draft, 2)[{5, 5}]), Brush::wall);
}

TEST(Levels, AQuotaThatFollowsIsEachLevelsOwn) {
  Draft draft = blank_with_levels();
  draft.set_level(2);
  draft.edit_one_level(true);
  draft.paint(line_on(draft, {1, 4}, {3, 4}, Brush::diamond));
  EXPECT_EQ(field_of(draft, "DiamondsRequired").by_level, (Rows{"1", "4", "1", "1", "1"}));
  draft.set_field("DiamondsRequired", "2");
  draft.edit_one_level(false);
  dab(draft, {9, 9}, Brush::diamond);
  EXPECT_EQ(field_of(reopened(draft), "DiamondsRequired").by_level,
            (Rows{"2", "2", "2", "2", "2"}));
  dab(draft, {9, 10}, Brush::diamond);
  EXPECT_EQ(field_of(draft, "DiamondsRequired").by_level, (Rows{"3", "2", "3", "3", "3"}));
}

TEST(Levels, UndoTurnsToTheLevelThatItChanges) {
  Draft draft = five_levels();
  draft.set_level(2);
  draft.edit_one_level(true);
  dab(draft, {5, 5}, Brush::acid);
  draft.set_level(4);
  draft.undo();
  EXPECT_EQ(draft.level(), 2);
}

// Whether the levels agree, and which is in view, must not decide it.
TEST(Levels, ASettingChangesAllOrOneAsTheAuthorChose) {
  for (const int level : {1, 3}) {
    for (const char* key : {"CaveTime", "DiamondsRequired"}) {
      Draft draft = five_levels();
      draft.set_level(level);
      Rows wanted = field_of(draft, key).by_level;
      draft.edit_one_level(true);
      draft.set_field(key, "33");
      wanted[level - 1] = "33";
      EXPECT_EQ(field_of(draft, key).by_level, wanted);
      draft.edit_one_level(false);
      draft.set_field(key, "33");
      EXPECT_EQ(field_of(draft, key).by_level, wanted) << "the value in view is no change";
      draft.set_field(key, "34");
      EXPECT_EQ(field_of(draft, key).by_level, Rows(classic::levels, "34"));
    }
  }
}

TEST(Levels, AStrokeOverTheWallsOfAnOldIntermissionIsHandedBack) {
  Draft draft = *Draft::open("[cave]\nIntermission=true\n[/cave]");
  EXPECT_FALSE(draft.paint(line_on(draft, {30, 15}, {31, 15}, Brush::diamond)));
  EXPECT_FALSE(draft.can_undo());
}

}  // namespace
}  // namespace rockfall::editor
