#include <gtest/gtest.h>

#include "art/cave/motion.hpp"

namespace rockfall::art {
namespace {

struct CaveMotion : testing::Test {
  CaveMotion() { motion.start(view); }

  [[nodiscard]] Act act() const {
    return static_cast<Act>(motion.miner_animation().look(view).frame / (2 * miner_beats));
  }

  View view{
      .tiles = Grid<Tile>({8, 6}), .status = {.miner = {1, 2}}, .miner_pace = milliseconds(150)};
  Motion motion;
};

TEST_F(CaveMotion, TheNearestExitIsFoundAsExitsComeAndGo) {
  view.status.exit_open = true;
  view.tiles[{7, 0}] = view.tiles[{3, 3}] = {Thing::exit};
  motion.show(view, {});
  EXPECT_EQ(motion.nearest_exit(), (Point{3, 3}));
  view.tiles[{7, 0}] = view.tiles[{3, 3}] = {};
  motion.show(view, {});
  EXPECT_EQ(motion.nearest_exit(), std::nullopt);
}

TEST_F(CaveMotion, TheExitBehindAWinnerIsOpenWhateverTheQuota) {
  view.status.outcome = Outcome::won;
  motion.show(view, {});
  EXPECT_EQ(light_of(motion.state_at(view.status.miner, true)),
            light_of({.tile = {Thing::exit}, .exit_open = true}));
}

TEST_F(CaveMotion, TheMinerAnswersAPressAtOnceAndGoesOnWithoutAJump) {
  constexpr Duration frame = milliseconds(16);
  view.status.miner = {5, 2};
  view.tiles[{5, 2}] = view.tiles[{4, 2}] = {Thing::miner};
  motion.start(view);
  motion.lean(Direction::left, 0);
  EXPECT_LT(motion.place_of_miner().x, 4.95F);
  EXPECT_TRUE(motion.miner_animation().faces_left());

  constexpr int step_frame = 6;
  for (int count = 1; count < 30; ++count) {
    const float before = motion.place_of_miner().x;
    motion.advance(frame);
    if (count == step_frame) {
      view.status.miner = {4, 2};
      motion.show(view, Events{{EventKind::walked, Thing::space, {4, 2}, {5, 2}}});
    }
    motion.lean(count < step_frame ? Direction::left : Direction::none, frame.seconds());
    EXPECT_NEAR(before - motion.place_of_miner().x, 0.04F, 0.08F) << count;
  }
  EXPECT_EQ(motion.place_of_miner(), (Vec{4, 2}));
}

TEST_F(CaveMotion, AnUndonePushIsActedAndTheNextMoveIsNoPush) {
  const Events push{{EventKind::pushed, Thing::boulder, {3, 2}, {2, 2}},
                    {EventKind::walked, Thing::space, {2, 2}, {1, 2}}};
  motion.show_undone(view, push, 1);
  EXPECT_EQ(act(), Act::push);
  view.status.miner = {1, 1};
  motion.show(view, Events{{EventKind::walked, Thing::space, {1, 1}, {1, 2}}});
  EXPECT_EQ(act(), Act::climb);
}

}  // namespace
}  // namespace rockfall::art
