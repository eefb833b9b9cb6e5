// What the editor makes of the table of elements.
#include <algorithm>

#include "editor/drafts.hpp"
#include "editor/tools.hpp"

namespace rockfall::editor {
namespace {

TEST(Palette, HasEachLabelledElementOnceButNoPassingStage) {
  const std::span<const Brush> palette = palette_for(Ruleset::classic);
  EXPECT_EQ(std::ranges::count(palette, Brush::dirt), 1);
  EXPECT_EQ(std::ranges::count(palette, Brush::sweet), 1);
  EXPECT_EQ(std::ranges::count(palette, Brush::miner), 0);
  EXPECT_EQ(std::ranges::count(palette, Brush::lit_bomb_1), 0);
  EXPECT_EQ(std::ranges::count(elements_for_settings(), Brush::lit_bomb_1), 1);
}

TEST(Palette, EveryThingButAPassingOneIsInAGroupThatFitsAPhone) {
  constexpr std::array passing{Thing::hatching,    Thing::explosion, Thing::new_diamond,
                               Thing::new_boulder, Thing::new_steel, Thing::new_clock,
                               Thing::bomb_blast,  Thing::lit_bomb,  Thing::vapour};
  std::vector<Thing> offered(passing.begin(), passing.end());
  for (const BrushGroup& group : classic_groups()) {
    EXPECT_LE(group.brushes.size(), 54U) << group.name;
    for (const Brush brush : group.brushes) {
      offered.push_back(facts_of(brush).look.thing);
    }
  }
  for (const classic::Facts& facts : classic::table::rows) {
    EXPECT_GT(std::ranges::count(offered, facts.look.thing), 0) << facts.name;
  }
}

TEST(Palette, OneCaveCanHoldEveryBrushThoughTheSymbolsRunOut) {
  Draft draft = Draft::blank(Ruleset::classic);
  Sheet sheet = draft.sheet();
  std::ranges::copy(classic_palette(), sheet.values().begin());
  draft.paint({sheet});
  EXPECT_TRUE(reopened(draft).sheet() == sheet);
}

TEST(Palette, AReflectionTurnsSlopesAndBelts) {
  Sheet piece({2, 1}, Brush::belt_left);
  piece[{1, 0}] = Brush::wall_slope_up_left;
  EXPECT_TRUE(std::ranges::equal(mirrored(piece).values(),
                                 std::array{Brush::wall_slope_up_right, Brush::belt_right}));
  EXPECT_TRUE(std::ranges::equal(flipped(piece).values(),
                                 std::array{Brush::belt_left, Brush::wall_slope_down_left}));
}

TEST(Palette, AnElementThatLooksLikeAnEarlierOneIsDisguised) {
  using enum classic::Element;
  for (const Brush brush :
       {hidden_exit, falling_boulder, false_wall, loose_wall, glued_dirt, decoy}) {
    EXPECT_TRUE(is_disguised(brush)) << label_of(brush);
  }
  for (const Brush brush : {steel, boulder, open_exit, other_dirt, firefly_up, gravestone}) {
    EXPECT_FALSE(is_disguised(brush)) << label_of(brush);
  }
}

}  // namespace
}  // namespace rockfall::editor
