#include <gtest/gtest.h>

#include "art/maths.hpp"
#include "art/ui/banner_plan.hpp"
#include "art/ui/boxes.hpp"
#include "art/ui/layout.hpp"

namespace rockfall::art {
namespace {

bool meet(Box first, Box second) {
  return !intersection(rect_of(first), rect_of(second)).empty();
}

class BannerTest : public testing::Test {
 protected:
  static constexpr int cells = 13;

  // For a square cave, with the miner in its middle column.
  BannerPlan plan_on(Size screen, int miner_row) {
    canvas.begin(screen);
    painter.begin(canvas, 1, {});
    layout =
        lay_out({screen,
                 1,
                 screen.width < 1000,
                 false,
                 {Button::rewind, Button::snap, Button::pause, Button::hint, Button::overview}});
    const Box area = box_of(layout.cave);
    const float side = std::min(area.width, area.height);
    const float cell = side / cells;
    const Box cave = centred(area.centre(), side, side);
    room = {area, layout.overflow, cave,
            centred({cave.centre().x, cave.y + (cell * (real(miner_row) + 0.5F))}, cell, cell)};
    return plan_banner(painter, banner, room);
  }

  void expect_to_keep_clear() {
    for (const Size screen : {Size{360, 640}, Size{390, 844}, Size{640, 360}, Size{1280, 720}}) {
      for (int row = 0; row < cells; ++row) {
        const Box card = plan_on(screen, row).card;
        SCOPED_TRACE(testing::Message() << screen.width << " wide, row " << row);
        EXPECT_FALSE(meet(card, room.miner));
        EXPECT_FALSE(meet(card, layout.pad));
        for (const PlacedButton& placed : layout.buttons) {
          EXPECT_FALSE(meet(card, placed.box));
        }
        EXPECT_EQ(intersection(rect_of(card), rect_of(painter.screen())), rect_of(card));
      }
    }
  }

  Banner banner{.title = "First Flour",
                .text = "The old millstones still turn, and they grind rock into something finer.",
                .notes = {{{Thing::magic_wall},
                           "A boulder that falls through a magic wall becomes a diamond."},
                          {{Thing::miner},
                           "Hold the snap button to take what is beside you without moving."}},
                .goals = {{Mark::cleared, MarkState::earned, "Cleared"},
                          {Mark::diamonds, MarkState::missed, "9 of 12 diamonds"},
                          {Mark::time, MarkState::open, "21 s, goal 18 s"}}};
  Canvas canvas;
  Painter painter;
  Layout layout;
  BannerRoom room;
};

TEST_F(BannerTest, AFullStartBannerCoversNeitherTheMinerNorAControl) {
  expect_to_keep_clear();
}

TEST_F(BannerTest, AWinBannerCoversNeitherTheMinerNorAControl) {
  banner = {Banner::triumph, "Cave cleared", "Score 420", {"Next", "Try again", "Map"}, {}, {},
            banner.goals};
  expect_to_keep_clear();
}

TEST_F(BannerTest, AVeryLongStoryIsCutShort) {
  for (int line = 0; line < 60; ++line) {
    banner.text += "\nAnd so on.";
  }
  expect_to_keep_clear();
  EXPECT_TRUE(plan_on({360, 640}, 1).shown_text.ends_with("..."));
}

TEST_F(BannerTest, TheCaveMakesRoomForAStartOrAResultOnAnyScreen) {
  for (const std::size_t actions : {0U, 3U}) {
    banner.actions.assign(actions, "Try again");
    for (const Size screen : {Size{360, 640}, Size{390, 844}, Size{640, 360}, Size{1280, 720}}) {
      plan_on(screen, 1);
      const auto [plan, stage] = stage_banner(painter, banner, room);
      EXPECT_FALSE(meet(plan.card, stage)) << screen.width;
      EXPECT_EQ(intersection(rect_of(plan.card), layout.cave), rect_of(plan.card));
      EXPECT_GT(std::min(stage.width, stage.height), room.cave.height / 3) << screen.width;
    }
  }
}

TEST_F(BannerTest, ALongLabelTakesTheRoomThatAShortOneCanSpare) {
  banner = {.title = "Cave cleared", .actions = {"Back to the editor", "Share", "Replay"}};
  const BannerPlan plan = plan_on({360, 640}, 1);
  for (const std::size_t action : {0U, 1U, 2U}) {
    EXPECT_GE(plan.actions[action].width,
              painter.font().width(banner.actions[action], action_size) + (2 * banner_gap));
  }
  EXPECT_LT(plan.actions[0].right(), plan.actions[1].x);
  EXPECT_LT(plan.actions[2].right(), plan.card.width);
}

TEST_F(BannerTest, AShortLabelKeepsAButtonThatAFingerCanHit) {
  banner = {.title = "Cave cleared", .actions = {"Back to the editor", "Back to the title", "OK"}};
  EXPECT_GE(plan_on({360, 640}, 1).actions[2].width, smallest_target);
}

TEST_F(BannerTest, AHintCoversTheReadoutsAndAtMostTheBorderOfTheCave) {
  banner = {Banner::good, "Follow the arrows", "Time waits for each move."};
  for (const Size screen : {Size{360, 640}, Size{390, 844}, Size{640, 360}, Size{1000, 720}}) {
    for (int row = 1; row < cells - 1; ++row) {
      const Box card = plan_on(screen, row).card;
      EXPECT_FALSE(meet(card, room.cave.grown(-room.cave.width / cells))) << screen.width;
    }
  }
}

TEST_F(BannerTest, ItStandsBesideTheCaveWhereThereIsRoom) {
  const Box card = plan_on({1280, 720}, 1).card;
  EXPECT_FALSE(meet(card, room.cave));
}

TEST_F(BannerTest, ALineBreakStartsALineAndDoesNotWidenTheCard) {
  banner = {.text = "One line"};
  const BannerPlan one = plan_on({1280, 720}, 1);
  banner.text = "One line\nOne line";
  const BannerPlan two = plan_on({1280, 720}, 1);
  EXPECT_FLOAT_EQ(two.text.height, 2 * one.text.height);
  EXPECT_EQ(two.card.width, one.card.width);
}

TEST(Marks, EachHasItsOwnShapeAndIsBrighterOnceEarned) {
  constexpr int pixels = 16;
  const auto brightness = [](const Image& badge) {
    int sum = 0;
    for (const Colour colour : badge.values()) {
      sum += colour.alpha * std::max({colour.red, colour.green, colour.blue}) / 255;
    }
    return sum;
  };
  for (const Mark mark : all_marks) {
    const Image earned = paint_mark(mark, MarkState::earned, pixels, true);
    EXPECT_GT(brightness(earned),
              brightness(paint_mark(mark, MarkState::open, pixels, true)) * 5 / 4);
    for (const Mark other : all_marks) {
      const Image second = paint_mark(other, MarkState::earned, pixels, true);
      int unlike = 0;
      for (const Point pixel : earned.points()) {
        unlike += std::abs(earned[pixel].alpha - second[pixel].alpha) > 127 ? 1 : 0;
      }
      EXPECT_EQ(unlike > pixels, mark != other);
    }
  }
}

}  // namespace
}  // namespace rockfall::art
