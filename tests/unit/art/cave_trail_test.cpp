#include <gtest/gtest.h>

#include "art/cave/glides.hpp"
#include "art/cave/scene.hpp"
#include "art/cave/trail.hpp"
#include "support/caves.hpp"

namespace rockfall::art {
namespace {

using enum Direction;

constexpr Size trail_screen{150, 150};

struct CaveHelp : testing::Test {
  CaveHelp() { scene.start(view, 1); }

  Image picture(Duration later = {}) {
    scene.advance(later);
    canvas.begin(trail_screen);
    scene.draw(canvas, framing);
    return rasterise(canvas.frame());
  }

  int brightness_beside_miner(Direction side) {
    const Image image = picture();
    const Vec at = scene.miner_on_screen() + (vec_of(offset(side)) * scene.cell_size());
    return image[{floored(at.x), floored(at.y)}].green;
  }

  int blue_in_corner(Duration later) { return picture(later)[{2, 2}].blue; }

  View view = rules::view_of(
      test::state_of({"     ", "     ", "  P  ", "     ", "     "}, Rules::rockfall, 9));
  Framing framing{.area = {0, 0, trail_screen.width, trail_screen.height},
                  .appearance = {.reduced_motion = true}};
  Scene scene;
  Canvas canvas;
};

TEST(CaveTrail, ARouteThatDoublesBackUsesTwoLanes) {
  const std::vector<Footprint> prints = footprints_of({4, 4}, {{right}, {right}, {left}});
  EXPECT_EQ(prints[0].place, (Vec{4.5F, 4}));
  EXPECT_GT(prints[1].place.y, 4.15F);
  EXPECT_LT(prints[2].place.y, 3.85F);
}

TEST(CaveTrail, ASnapLeavesTheMinerWhereItIs) {
  const std::vector<Footprint> prints = footprints_of({4, 4}, {{left, true}, {right}});
  EXPECT_EQ(prints[0].place, (Vec{3.5F, 4}));
  EXPECT_EQ(prints[1].place, (Vec{4.5F, 4}));
}

TEST_F(CaveHelp, TheMoveToMakeNowIsLitUnlessThePlanWaits) {
  for (const Direction way : straight_directions) {
    framing.trail = {.moves = {{way}}};
    EXPECT_GT(brightness_beside_miner(way), 180);
    EXPECT_LT(brightness_beside_miner(opposite(way)), 120);
    framing.trail.wait = true;
    EXPECT_LT(brightness_beside_miner(way), 150);
  }
}

TEST_F(CaveHelp, TheHazeOfRewindingComesAndGoesGradually) {
  const int clear = blue_in_corner({});
  framing.rewinding = true;
  const int first_frame = blue_in_corner(step_length);
  const int full = blue_in_corner(milliseconds(1000));
  EXPECT_GT(full, clear + 60);
  EXPECT_LT(first_frame, clear + 20);
  framing.rewinding = false;
  EXPECT_GT(blue_in_corner(step_length), full - 20);
  EXPECT_EQ(blue_in_corner(milliseconds(1000)), clear);
}

TEST_F(CaveHelp, AnUndoneFallGlidesUpwards) {
  Glides glides;
  glides.start(view.tiles.size());
  const int identity = glides.at({1, 1}).identity;
  glides.undo({EventKind::moved, Thing::boulder, {1, 1}, {1, 0}}, view, {}, 2);
  const Glide& glide = glides.at({1, 0});
  EXPECT_EQ(glide.identity, identity);
  EXPECT_EQ(glide.offset({}), (Vec{0, 1}));
  EXPECT_NEAR(glide.offset({view.tick.thirds / 4}).y, 0.5F, 0.05F);
}

}  // namespace
}  // namespace rockfall::art
