// The drawing tools.
#include <algorithm>

#include "editor/drafts.hpp"

namespace rockfall::editor {
namespace {

const Sheet plain = classic::elements_of_map({".....", ".....", "....."});

TEST(Tools, LinesAndRectanglesStopAtTheEdge) {
  EXPECT_EQ(rows_of(draw_line(plain, {6, 3}, {0, 0}, Brush::wall)),
            (Rows{"ww...", "..ww.", "....w"}));
  EXPECT_EQ(rows_of(draw_rectangle(plain, {{1, 0}, {3, 9}}, Brush::wall, Filling::hollow)),
            (Rows{".www.", ".w.w.", ".w.w."}));
  EXPECT_EQ(rows_of(draw_rectangle(plain, {{-1, 1}, {1, 9}}, Brush::wall, Filling::solid)),
            (Rows{".....", "ww...", "ww..."}));
}

TEST(Tools, AFillDoesNotCrossCorners) {
  const Sheet sheet = classic::elements_of_map({"..w.", ".w..", "w..."});
  EXPECT_EQ(rows_of(paste(sheet, flood_fill(sheet, {0, 0}, Brush::diamond))),
            (Rows{"ddw.", "dw..", "w..."}));
  EXPECT_EQ(paste(sheet, flood_fill(sheet, {0, 0}, Brush::dirt)), sheet);
  EXPECT_EQ(flood_fill(sheet, {-1, 0}, Brush::wall), blank_patch(sheet.size()));
}

TEST(Tools, ScatterSparesWallsAndKeepsItsPatternAsTheAreaGrows) {
  const Sheet sheet = Draft::blank(Ruleset::dash).sheet();
  const Area small{{}, {9, 9}};
  const Sheet whole = scatter(sheet, {{}, {19, 17}}, Brush::boulder, 25, 7);
  EXPECT_NEAR(static_cast<double>(std::ranges::count(whole.values(), Brush::boulder)), 72, 20);
  EXPECT_EQ(rows_of(paste(sheet, whole))[0], rows_of(sheet)[0]);
  EXPECT_EQ(copy_of(scatter(sheet, small, Brush::boulder, 25, 7), small), copy_of(whole, small));
}

TEST(Tools, APieceIsCopiedTurnedAndPasted) {
  const Sheet piece = copy_of(classic::elements_of_map({"..Qo", "..wC"}), {{2, -3}, {8, 1}});
  EXPECT_EQ(rows_of(mirrored(piece)), (Rows{"oO", "Bw"}));
  EXPECT_EQ(rows_of(flipped(piece)), (Rows{"wC", "Qq"}));
  EXPECT_EQ(rows_of(paste(plain, piece, {4, 1})), (Rows{".....", "....Q", "....w"}));
}

TEST(Tools, ResizingKeepsTheBorder) {
  const Sheet sheet = classic::elements_of_map({"WWWW", "WPdX", "WWWW"});
  const Sheet larger = resized(sheet, {5, 4}).sheet;
  EXPECT_EQ(rows_of(larger), (Rows{"WWWWW", "WPd.X", "W...W", "WWWWW"}));
  EXPECT_EQ(resized(larger, sheet.size()).sheet, sheet);
  EXPECT_EQ(resized(larger, sheet.size()).lost, "");
}

TEST(Tools, ShrinkingNamesWhatItCutsOffAndSavesTheExit) {
  const Sheet sheet = classic::elements_of_map({"WWWWWWWW", "WP.rdWdW", "W.r.w.XW", "WWWWWWWW"});
  const Resized result = resized(sheet, {5, 4});
  EXPECT_EQ(rows_of(result.sheet), (Rows{"WWWWW", "WP.rW", "W.rXW", "WWWWW"}));
  EXPECT_EQ(result.lost, "2 diamonds and 2 other things");
  EXPECT_EQ(result.moved, "the exit");
  EXPECT_TRUE(resized(sheet, {3, 3}).lost.starts_with("the exit and "));
}

}  // namespace
}  // namespace rockfall::editor
