#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "art/ui/boxes.hpp"
#include "art/ui/hud.hpp"

namespace rockfall::art {
namespace {

constexpr float rounding = 0.6F;

bool overlap(Box first, Box second) {
  return first.x < second.right() && second.x < first.right() && first.y < second.bottom() &&
         second.y < first.bottom();
}

LayoutOptions phone() {
  return {
      {360, 640},
      1,
      true,
      false,
      {Button::rewind, Button::snap, Button::fast, Button::pause, Button::hint, Button::overview}};
}

// From a small phone, either way up, to 4K.
LayoutOptions any_options() {
  LayoutOptions options = phone();
  const int ratio = *rc::gen::inRange(1, 4);
  options.screen = {*rc::gen::inRange(360, 2161) * ratio, *rc::gen::inRange(640, 3841) * ratio};
  if (*rc::gen::arbitrary<bool>()) {
    std::swap(options.screen.width, options.screen.height);
  }
  options.pixel_ratio = static_cast<float>(ratio);
  options.touch = *rc::gen::arbitrary<bool>();
  options.left_handed = *rc::gen::arbitrary<bool>();
  if (*rc::gen::arbitrary<bool>()) {
    std::erase(options.buttons, Button::fast);
  }
  return options;
}

RC_GTEST_PROP(Layout, EverythingIsOnScreenAndNothingOverlaps, ()) {
  const LayoutOptions options = any_options();
  const Layout layout = lay_out(options);
  std::vector boxes{box_of(layout.cave), layout.diamonds, layout.cave_label,
                    layout.clock,        layout.score,    layout.lives};
  for (const PlacedButton& placed : layout.buttons) {
    RC_ASSERT(std::min(placed.box.width, placed.box.height) >= 48 * options.pixel_ratio);
    boxes.push_back(placed.box);
  }
  RC_ASSERT(layout.pad.empty() != options.touch);
  if (options.touch) {
    RC_ASSERT(layout.pad.width / 3 >= 48 * options.pixel_ratio);
    boxes.push_back(layout.pad);
  }
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    const Box box = boxes[i].grown(-rounding);
    RC_ASSERT(!box.empty() && box.x >= 0 && box.y >= 0);
    RC_ASSERT(box.right() <= static_cast<float>(options.screen.width));
    RC_ASSERT(box.bottom() <= static_cast<float>(options.screen.height));
    for (std::size_t j = 0; j < i; ++j) {
      RC_ASSERT(!overlap(box, boxes[j]));
    }
  }
}

RC_GTEST_PROP(Layout, ADashCaveFitsWhicheverButtonsShow, ()) {
  LayoutOptions options = any_options();
  const Rect cave = lay_out(options).cave;
  RC_ASSERT(static_cast<float>(std::min(cave.width / 20, cave.height / 18)) >=
            16 * options.pixel_ratio);
  options.buttons.clear();
  RC_ASSERT(lay_out(options).cave == cave);
}

TEST(Layout, ThePadChangesSidesForTheLeftHand) {
  for (const Size screen : {Size{360, 640}, Size{640, 360}}) {
    LayoutOptions options = phone();
    options.screen = screen;
    const float middle = static_cast<float>(screen.width) / 2;
    EXPECT_GT(lay_out(options).pad.centre().x, middle);
    options.left_handed = true;
    EXPECT_LT(lay_out(options).pad.centre().x, middle);
  }
}

class HudTest : public testing::Test {
 protected:
  static constexpr Colour cave_colour = rgb(0xFF00FF);

  const Frame& draw(Vec miner = {}) {
    canvas.begin(options.screen);
    canvas.fill({0, 0, options.screen.width, options.screen.height}, cave_colour);
    hud.begin(canvas, lay_out(options), appearance);
    hud.draw(lay_out(options), model, appearance, {box_of(lay_out(options).cave), miner, 17});
    return canvas.frame();
  }

  LayoutOptions options = phone();
  HudModel model{.status = {.diamonds = 3, .quota = 12, .seconds_left = 11},
                 .score = 120,
                 .lives = 3,
                 .cave_label = "Dash 3"};
  const Banner death{Banner::bad, "Crushed by a boulder", "Two lives left.", {"Try again", "Menu"}};
  Appearance appearance;
  Canvas canvas;
  Hud hud;
};

TEST_F(HudTest, CoversExactlyWhatIsNotCave) {
  const Image screen = rasterise(draw());
  const Box cave = box_of(lay_out(options).cave);
  for (const Point at : screen.points()) {
    ASSERT_EQ(screen[at] == cave_colour, cave.contains(box_of({at.x, at.y, 1, 1}).centre()));
  }
}

TEST_F(HudTest, CountsKeysAndShowsTurnedGravity) {
  Image before = rasterise(draw());
  const auto has_changed = [&] {
    const Image earlier = std::exchange(before, rasterise(draw()));
    return earlier != before;
  };
  EXPECT_FALSE(has_changed());
  for (const int keys : {1, 2}) {
    model.status.belongings.keys[1] = keys;
    EXPECT_TRUE(has_changed()) << keys;
  }
  model.status.gravity = Direction::left;
  EXPECT_TRUE(has_changed());
}

TEST_F(HudTest, TheBannerNeverCoversTheMiner) {
  model.banner = death;
  for (const Size screen : {Size{360, 640}, Size{640, 360}}) {
    options.screen = screen;
    const Box cave = box_of(lay_out(options).cave);
    for (int row = 0; row < 18; ++row) {
      const Vec miner{cave.centre().x,
                      cave.y + (cave.height * (static_cast<float>(row) + 0.5F) / 18)};
      const std::vector<Quad>& quads = draw(miner).quads;
      for (const Quad& quad : std::span(quads).subspan(1)) {
        ASSERT_FALSE(overlap(box_of(quad.target), centred(miner, 17, 17))) << row;
      }
    }
  }
}

TEST_F(HudTest, ActionsCanBeTappedWhileTheBannerShows) {
  model.banner = death;
  EXPECT_LT(draw().quads.size(), 120U);
  ASSERT_EQ(hud.action_boxes().size(), 2U);
  const Box menu = hud.action_boxes()[1];
  EXPECT_GE(std::min(menu.width, menu.height), 48);
  EXPECT_EQ(hud.action_at(menu.centre()), 1);
  EXPECT_EQ(hud.action_at({1, 1}), std::nullopt);
  model.banner = {};
  draw();
  EXPECT_EQ(hud.action_at(menu.centre()), std::nullopt);
}

TEST_F(HudTest, TheOpenExitAndTheLastTenSecondsStandOut) {
  const Layout layout = lay_out(options);
  const auto pixels_of = [&](Colour colour, Box box) {
    const Image screen = rasterise(draw());
    const Rect area = rect_of(box);
    int count = 0;
    for (const Point at : Points({area.width, area.height})) {
      count += screen[at + Point{area.x, area.y}] == colour ? 1 : 0;
    }
    return count;
  };
  EXPECT_EQ(pixels_of(Theme().success, layout.diamonds), 0);
  EXPECT_EQ(pixels_of(Theme().danger, layout.clock), 0);
  model.status.exit_open = true;
  model.status.seconds_left = 10;
  EXPECT_GT(pixels_of(Theme().success, layout.diamonds), 1000);
  EXPECT_GT(pixels_of(Theme().danger, layout.clock), 1000);
}

TEST_F(HudTest, ADiamondHopsUnlessMotionIsReduced) {
  const auto hops = [&] {
    ++model.status.diamonds;
    const Image at_once = rasterise(draw());
    hud.advance(milliseconds(1000));
    return at_once != rasterise(draw());
  };
  draw();
  EXPECT_TRUE(hops());
  appearance.reduced_motion = true;
  EXPECT_FALSE(hops());
}

}  // namespace
}  // namespace rockfall::art
