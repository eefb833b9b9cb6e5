#include "activities/editor/gestures.hpp"

#include <gtest/gtest.h>

namespace rockfall::app {
namespace {

using editor::Brush;
using enum PointerPhase;

struct Drags : testing::Test {
  Drags() {
    viewport.frame({0, 0, 400, 400}, draft.sheet().size(), 1);
    strokes.choose_brush(Brush::wall);
  }

  void finger(PointerPhase phase, Point cell, int id = 0) {
    gestures.pointer({id, phase, viewport.box_of(cell).centre(), true});
  }

  void drag(Point from, Point to) {
    finger(down, from);
    finger(move, to);
    finger(up, to);
  }

  [[nodiscard]] Brush at(Point cell) const { return draft.sheet()[cell]; }

  editor::Draft draft = editor::Draft::blank(editor::Ruleset::rockfall);
  editor::Sheet blank = draft.sheet();
  Strokes strokes{draft};
  Viewport viewport;
  Gestures gestures{strokes, viewport};
};

TEST_F(Drags, ArePreviewedWithoutGapsAndMakeOneStepOfUndo) {
  finger(down, {3, 5});
  finger(move, {8, 5});
  EXPECT_EQ(strokes.shown()[(Point{6, 5})], Brush::wall);
  EXPECT_EQ(draft.sheet(), blank);
  finger(up, {8, 5});
  EXPECT_EQ(at({6, 5}), Brush::wall);
  draft.undo();
  EXPECT_EQ(draft.sheet(), blank);
}

TEST_F(Drags, StopAtTheBorderUnlessTheyStartOnIt) {
  drag({3, 5}, {-4, 5});
  EXPECT_EQ(at({1, 5}), Brush::wall);
  EXPECT_EQ(at({0, 5}), Brush::steel);
  finger(down, {0, 5});
  EXPECT_EQ(strokes.shown()[(Point{0, 5})], Brush::wall);
}

TEST_F(Drags, ThatFillOrCarryTheExitStopAtTheBorderToo) {
  strokes.choose_brush(Brush::steel);
  drag({5, 1}, {5, 4});
  strokes.choose_brush(Brush::dirt);
  strokes.choose_tool(Tool::fill);
  drag({5, 3}, {5, 3});
  EXPECT_EQ(draft.sheet(), blank);
  strokes.choose_brush(Brush::exit);
  drag({3, 5}, {-4, 5});
  EXPECT_EQ(at({1, 5}), Brush::exit);
  EXPECT_EQ(at({0, 5}), Brush::steel);
}

TEST_F(Drags, PasteTheNearestCellThatTheRulesHave) {
  draft.set_ruleset(editor::Ruleset::classic);
  strokes.follow_draft();
  strokes.choose_brush(Brush::magic_wall);
  drag({3, 5}, {3, 5});
  strokes.copy();
  draft = editor::Draft::blank(editor::Ruleset::dash);
  strokes.follow_draft();
  strokes.paste();
  EXPECT_EQ(at({3, 5}), Brush::wall);
}

TEST_F(Drags, AreTakenBackByASecondFingerAndDoNotResume) {
  finger(down, {3, 5});
  finger(down, {6, 5}, 1);
  finger(move, {12, 5}, 1);
  EXPECT_TRUE(viewport.zoomed());
  finger(up, {6, 5}, 1);
  finger(move, {4, 6});
  finger(up, {4, 6});
  EXPECT_EQ(draft.sheet(), blank);
}

TEST_F(Drags, AreDroppedWhenTheSystemCancelsThem) {
  finger(down, {3, 5});
  finger(cancel, {3, 5});
  EXPECT_EQ(strokes.shown(), blank);
}

TEST_F(Drags, CarryASelectionAndUncoverWhatItPassedOver) {
  drag({3, 5}, {4, 5});
  strokes.choose_brush(Brush::steel);
  drag({3, 7}, {3, 7});
  strokes.choose_tool(Tool::select);
  drag({3, 5}, {4, 5});
  drag({3, 5}, {3, 7});
  EXPECT_EQ(at({3, 5}), Brush::dirt);
  EXPECT_EQ(at({3, 7}), Brush::wall);
  drag({3, 7}, {3, 9});
  EXPECT_EQ(at({3, 7}), Brush::steel);
  EXPECT_EQ(at({4, 9}), Brush::wall);
}

TEST_F(Drags, CarryEachLevelsOwnPiece) {
  draft = *editor::Draft::open("[cave]\nSize=20 18\nRandSeed=1 2\nRandomFill=BOULDER 128\n[/cave]");
  draft.set_level(2);
  const editor::Sheet before = draft.sheet();
  draft.set_level(1);
  strokes.follow_draft();
  strokes.choose_tool(Tool::select);
  drag({2, 2}, {9, 4});
  drag({3, 3}, {3, 8});
  strokes.mirror();
  drag({3, 8}, {3, 13});
  draft.set_level(2);
  EXPECT_EQ(editor::copy_of(draft.sheet(), {{2, 12}, {9, 14}}),
            editor::mirrored(editor::copy_of(before, {{2, 2}, {9, 4}})));
  EXPECT_EQ(editor::copy_of(draft.sheet(), {{2, 2}, {9, 4}}), editor::Sheet({8, 3}, Brush::dirt));
  EXPECT_EQ(editor::copy_of(draft.sheet(), {{0, 5}, {19, 11}}),
            editor::copy_of(before, {{0, 5}, {19, 11}}));
}

TEST_F(Drags, CutAndPasteEachLevelsOwnPiece) {
  draft = *editor::Draft::open("[cave]\nSize=20 18\nRandSeed=1 2\nRandomFill=BOULDER 128\n[/cave]");
  draft.set_level(2);
  const editor::Sheet piece = editor::copy_of(draft.sheet(), {{2, 2}, {9, 4}});
  draft.set_level(1);
  strokes.follow_draft();
  strokes.choose_tool(Tool::select);
  drag({2, 2}, {9, 4});
  strokes.copy();
  strokes.clear();
  strokes.move_to({4, 10});
  strokes.paste();
  draft.set_level(2);
  EXPECT_EQ(editor::copy_of(draft.sheet(), {{4, 10}, {11, 12}}), piece);
}

TEST_F(Drags, PasteTooLargeAPieceInsideTheBorder) {
  for (const Point corner : {Point{1, 1}, Point{0, 0}}) {
    draft = editor::Draft::blank(editor::Ruleset::rockfall);
    strokes.follow_draft();
    strokes.choose_tool(Tool::select);
    drag(corner, Point{19, 17} - corner);
    strokes.copy();
    draft.set_field("Width", "8");
    draft.set_field("Height", "6");
    const editor::Sheet walled = editor::draw_rectangle(draft.sheet(), {{1, 1}, {6, 4}},
                                                        Brush::dirt, editor::Filling::solid);
    strokes.follow_draft();
    strokes.paste();
    EXPECT_TRUE(strokes.cropped());
    EXPECT_EQ(draft.sheet(), editor::draw_line(walled, {2, 2}, {2, 2}, Brush::entrance));
  }
}

TEST_F(Drags, ClearAPastedPieceAndLeaveWhatItCovered) {
  drag({3, 5}, {4, 5});
  const editor::Sheet before = draft.sheet();
  strokes.choose_tool(Tool::select);
  drag({8, 8}, {9, 9});
  strokes.copy();
  strokes.move_to({3, 5});
  strokes.paste();
  EXPECT_EQ(at({3, 5}), Brush::dirt);
  strokes.clear();
  EXPECT_EQ(draft.sheet(), before);
}

TEST_F(Drags, TheWheelZoomsAboutTheMouse) {
  const Vec mouse = viewport.box_of({7, 8}).centre();
  gestures.pointer({0, move, mouse});
  for (int notch = 0; notch < 3; ++notch) {
    gestures.wheel(-1);
  }
  EXPECT_TRUE(viewport.zoomed());
  EXPECT_EQ(viewport.cell_at(mouse), (Point{7, 8}));
}

}  // namespace
}  // namespace rockfall::app
