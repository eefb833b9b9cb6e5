// What the editor makes of the table of elements.
#include <algorithm>

#include "editor/drafts.hpp"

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

TEST(Palette, AnElementThatLooksLikeAnEarlierOneIsDisguised) {
  using enum classic::Element;
  for (const Brush brush : {hidden_exit, falling_boulder, false_wall, glued_dirt, decoy}) {
    EXPECT_TRUE(is_disguised(brush)) << label_of(brush);
  }
  for (const Brush brush : {steel, boulder, open_exit, other_dirt, firefly_up, gravestone}) {
    EXPECT_FALSE(is_disguised(brush)) << label_of(brush);
  }
}

}  // namespace
}  // namespace rockfall::editor
