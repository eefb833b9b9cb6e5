#include <gtest/gtest.h>

#include "art/ui/small_map.hpp"

namespace rockfall::art {
namespace {

TEST(SmallMap, ShowsTheDiamondsThatAreLeftAndTheExit) {
  constexpr Size screen{160, 80};
  constexpr int dot = 4;
  View view{.tiles = Grid<Tile>({40, 20}, {Thing::dirt})};
  view.tiles[{20, 5}] = {Thing::diamond};
  view.tiles[{35, 15}] = {Thing::exit};
  SmallMap map;
  Canvas canvas;
  Painter painter;
  const auto colour_at = [&](Point cell) {
    canvas.begin(screen);
    painter.begin(canvas, 1, {});
    map.draw(painter, painter.screen(), view, {0, 0, 10, 10});
    return rasterise(canvas.frame())[{(cell.x * dot) + 2, (cell.y * dot) + 2}];
  };
  EXPECT_EQ(colour_at({20, 5}), Theme().diamond);
  EXPECT_NE(colour_at({35, 15}), Theme().success);
  view.tiles[{20, 5}] = {};
  view.status.exit_open = true;
  EXPECT_NE(colour_at({20, 5}), Theme().diamond);
  EXPECT_EQ(colour_at({35, 15}), Theme().success);
}

}  // namespace
}  // namespace rockfall::art
