#include <gtest/gtest.h>

#include <algorithm>

#include "art/canvas.hpp"
#include "art/cave/camera.hpp"
#include "art/maths.hpp"

namespace rockfall::art {
namespace {

constexpr Size wide_cave{40, 22};
constexpr float frame_seconds = 1.0F / 60;

Shot shot_of(const Framing& framing, Vec miner = {1, 1}) {
  return Camera().follow(framing, {wide_cave, miner}, frame_seconds);
}

TEST(CaveCamera, ShowsTheWholeCaveOnlyIfCellsCanBeSixteenCssPixels) {
  for (const int ratio : {1, 2, 3}) {
    Framing framing{.area = {0, 0, 640 * ratio, 400 * ratio}, .appearance = {real(ratio)}};
    EXPECT_EQ(shot_of(framing).cell, 16 * ratio);
    EXPECT_TRUE(shot_of(framing).fits_whole_cave);
    --framing.area.width;
    EXPECT_GE(shot_of(framing).cell, 26 * ratio);
    EXPECT_FALSE(shot_of(framing).fits_whole_cave);
  }
}

TEST(CaveCamera, APhoneLeavesOutMostOfAPlainBorder) {
  const Framing framing{.area = {0, 0, 390, 540}};
  EXPECT_EQ(Camera().follow(framing, {.cave = {20, 14}}, 0).cell, 19);
  EXPECT_EQ(Camera().follow(framing, {.cave = {20, 14}, .plain_border = true}, 0).cell, 21);
}

TEST(CaveCamera, ZoomsFromTheWholeCaveWithTheMinerAlwaysInView) {
  Framing framing{.area = {0, 0, 360, 400}, .fit = Fit::whole};
  const Subject subject{wide_cave, {37, 19}};
  Camera camera;
  std::vector<int> cells{camera.follow(framing, subject, frame_seconds).cell};
  framing.fit = Fit::follow;
  for (int frame = 0; frame < 30; ++frame) {
    const Shot shot = camera.follow(framing, subject, frame_seconds);
    cells.push_back(shot.cell);
    ASSERT_TRUE(box_of(framing.area).contains(shot.middle_of(subject.miner)));
  }
  EXPECT_TRUE(std::ranges::is_sorted(cells));
  EXPECT_LT(cells[3], 15);
  EXPECT_EQ(cells.back(), shot_of(framing).cell);
}

TEST(CaveCamera, OverviewShowsACaveThatDoesNotFit) {
  const Shot shot = shot_of({.area = {0, 0, 360, 400}, .fit = Fit::whole});
  EXPECT_EQ(shot.cell, 9);
  EXPECT_FALSE(shot.fits_whole_cave);
}

TEST(CaveCamera, BackdropFillsTheArea) {
  const Shot shot = shot_of({.area = {0, 0, 1000, 1400}, .fit = Fit::cover});
  const Rect cells = shot.visible_cells();
  EXPECT_EQ(intersection(cells, {0, 0, wide_cave.width, wide_cave.height}), cells);
}

TEST(CaveCamera, KeepsTheMinerOnScreen) {
  for (const Framing& framing :
       {Framing{.area = {0, 40, 360, 600}}, Framing{.area = {0, 0, 800, 360}}}) {
    Camera camera;
    for (const Point cell : Points(wide_cave)) {
      const Shot shot = camera.follow(framing, {wide_cave, vec_of(cell), {1, 0}}, frame_seconds);
      const Point corner = shot.corner_of(vec_of(cell));
      const Rect miner{corner.x, corner.y, shot.cell, shot.cell};
      ASSERT_EQ(intersection(miner, framing.area), miner);
    }
  }
}

TEST(CaveCamera, LooksAheadOfTheMiner) {
  const Framing framing{.area = {0, 0, 360, 400}};
  const Vec miner{20, 11};
  Camera camera;
  Shot shot;
  for (int frame = 0; frame < 120; ++frame) {
    shot = camera.follow(framing, {wide_cave, miner, {1, 0}}, frame_seconds);
  }
  EXPECT_LT(shot.middle_of(miner).x, 180 - shot.cell);
}

}  // namespace
}  // namespace rockfall::art
