#include "menus/drawn_menu.hpp"

#include <gtest/gtest.h>

#include "menus/drawn_menu_controls.hpp"
#include "menus/drawn_menu_layout.hpp"
#include "support/app.hpp"

namespace rockfall::app {
namespace {

class DrawnMenuTest : public testing::Test {
 protected:
  void draw() {
    canvas.begin(screen);
    drawn.draw(canvas, &menu, {});
  }

  // Where a control is before any scrolling.
  Box box_of_control(int position) {
    art::Canvas scratch;
    art::Painter painter;
    scratch.begin(screen);
    painter.begin(scratch, 1, {});
    const MenuLayout layout = lay_out_menu(painter, menu);
    Box box = layout.controls.at(position);
    box.y += layout.window.y;
    return box;
  }

  DrawnMenu::Response touch(PointerPhase phase, Vec at) {
    return drawn.pointer(menu, {1, phase, at, true});
  }

  std::optional<Choice> tap(Vec at) {
    touch(PointerPhase::down, at);
    return touch(PointerPhase::up, at).choice;
  }

  bool can_tap(std::string_view id) {
    for (int y = 0; y < screen.height; y += 20) {
      const auto choice = tap({static_cast<float>(screen.width) / 2, static_cast<float>(y)});
      if (choice && choice->id == id) {
        return true;
      }
    }
    return false;
  }

  void open_long_page() {
    menu = {"help", MenuStyle::page, "How to play", {}, {{.id = "back", .label = "Back"}}};
    menu.passages.assign(20, {"Boulders", "Sidestep a boulder overhead; never go down."});
    draw();
  }

  Size screen{360, 640};
  Menu menu{"settings",
            MenuStyle::panel,
            "Settings",
            {},
            {
                {.id = "resume", .label = "Resume"},
                {.kind = ControlKind::toggle, .id = "contrast", .label = "High contrast"},
                {.kind = ControlKind::number,
                 .id = "music",
                 .label = "Music",
                 .value = 95,
                 .maximum = 100,
                 .step = 10},
                {.kind = ControlKind::list,
                 .id = "pad",
                 .label = "Pad",
                 .value = 1,
                 .options = {"Left", "Right"}},
            }};
  art::Canvas canvas;
  DrawnMenu drawn;
};

TEST_F(DrawnMenuTest, ATapChoosesEachKindOfControl) {
  draw();
  const auto right_end = [&](int position) {
    const Box box = box_of_control(position);
    return Vec{box.right() - 20, box.centre().y};
  };
  EXPECT_EQ(tap(right_end(0)).value().id, "resume");
  EXPECT_EQ(tap(right_end(1)).value().value, 1);
  EXPECT_EQ(tap(right_end(2)).value().value, 100);
  EXPECT_EQ(tap(right_end(3)).value().value, 0);
  EXPECT_FALSE(tap({1, 1}));
}

TEST_F(DrawnMenuTest, ANumberStopsAtItsLimits) {
  Control& music = menu.controls[2];
  EXPECT_EQ(choice_for(music, ControlPart::less).value().value, 85);
  EXPECT_FALSE(choice_for(music, ControlPart::body));
  music.value = 100;
  EXPECT_FALSE(choice_for(music, ControlPart::more));
}

TEST_F(DrawnMenuTest, APressMustStartAndEndOnTheSameControl) {
  draw();
  const Vec resume = box_of_control(0).centre();
  EXPECT_FALSE(touch(PointerPhase::up, resume).choice);
  touch(PointerPhase::down, box_of_control(1).centre());
  EXPECT_FALSE(touch(PointerPhase::up, resume).choice);
  touch(PointerPhase::down, resume);
  EXPECT_FALSE(touch(PointerPhase::cancel, resume).choice);
}

TEST_F(DrawnMenuTest, APressWhoseReleaseWasLostDoesNotBlockTheNext) {
  draw();
  drawn.pointer(menu, {7, PointerPhase::down, {1, 1}, true});
  EXPECT_TRUE(can_tap("resume"));
}

TEST_F(DrawnMenuTest, TheMouseFocusesWhatItPointsAt) {
  draw();
  EXPECT_EQ(drawn.pointer(menu, {0, PointerPhase::move, box_of_control(2).centre()}).focus, 2);
}

TEST_F(DrawnMenuTest, CompactControlsShareARowWhileTheyFit) {
  menu.controls.assign(4, {.label = "Settings", .placement = Placement::compact});
  EXPECT_EQ(box_of_control(0).y, box_of_control(1).y);
  EXPECT_LT(box_of_control(1).bottom(), box_of_control(2).y);
  screen = {1280, 720};
  EXPECT_EQ(box_of_control(0).y, box_of_control(3).y);
}

TEST_F(DrawnMenuTest, ALongPageOpensAtItsTopAndScrollsByKey) {
  open_long_page();
  EXPECT_FALSE(can_tap("back"));
  EXPECT_FALSE(drawn.scroll_by_key(-1));
  for (int presses = 0; drawn.scroll_by_key(1); ++presses) {
    ASSERT_LT(presses, 100);
  }
  draw();
  EXPECT_TRUE(can_tap("back"));
  EXPECT_TRUE(drawn.scroll_by_key(-1));
}

TEST_F(DrawnMenuTest, ADragScrollsAndChoosesNothing) {
  menu.controls.assign(30, {.id = "cave", .label = "Cave"});
  menu.controls.back().id = "last";
  draw();
  EXPECT_FALSE(can_tap("last"));
  const Vec start = box_of_control(5).centre();
  touch(PointerPhase::down, start);
  touch(PointerPhase::move, start - Vec{0, 30});
  EXPECT_FALSE(touch(PointerPhase::up, start - Vec{0, 30}).choice);
  drawn.scroll(5000);
  EXPECT_TRUE(can_tap("last"));
}

TEST_F(DrawnMenuTest, TheFocusIsKeptInView) {
  menu.controls.assign(30, {.id = "cave", .label = "Cave"});
  menu.controls.back().id = "last";
  draw();
  menu.focus = 29;
  ++menu.focus_moves;
  draw();
  EXPECT_TRUE(can_tap("last"));
}

TEST_F(DrawnMenuTest, TheBarStaysPutWhileAListScrollsUnderIt) {
  menu = {"caves", MenuStyle::gallery, "Caves"};
  menu.controls.assign(20, {.id = "cave", .label = "Cave", .placement = Placement::tile});
  menu.controls.push_back({.id = "play", .label = "Play", .placement = Placement::bar});
  menu.grid = {.columns = 2, .picture_shape = 1, .total = 2000};
  draw();
  const Vec foot{180, 590};
  EXPECT_EQ(tap(foot).value().id, "play");
  EXPECT_LT(drawn.middle_of_list(menu), 6);
  drawn.scroll(1e7F);
  draw();
  EXPECT_EQ(tap(foot).value().id, "play");
  EXPECT_GT(drawn.middle_of_list(menu), 1990);
}

TEST_F(DrawnMenuTest, EveryStyleStaysInsideAnyWindow) {
  menu.passages = {{"Heading", "Text", std::make_shared<art::Image>(Size{500, 40})}};
  for (const MenuStyle style : {MenuStyle::title, MenuStyle::panel, MenuStyle::page,
                                MenuStyle::gallery, MenuStyle::result}) {
    menu.style = style;
    for (const Size size : {Size{1, 1}, Size{60, 900}, Size{900, 60}, Size{320, 320}}) {
      screen = size;
      draw();
      EXPECT_FALSE(canvas.frame().quads.empty());
    }
    EXPECT_GE(box_of_control(0).x, 0);
    EXPECT_LE(box_of_control(0).right(), 320);
  }
}

TEST(DoubleClick, ItsSecondHalfDoesNothingInTheMenuThatTheFirstOpened) {
  test::MemoryPlatform platform;
  App app(platform, {.drawn_menus = true});
  app.resize({360, 640}, 1);
  const auto click = [&](Vec at) {
    app.draw();
    app.pointer({.phase = PointerPhase::down, .at = at});
    app.pointer({.phase = PointerPhase::up, .at = at});
    app.draw();
  };
  // Wherever a click on the title opens a screen, the same click must not act on that screen.
  int opened = 0;
  for (float down = 300; down < 640; down += 20) {
    app.open_link("editor");
    app.choose({"back"});
    app.advance(milliseconds(500));
    click({260, down});
    if (const Menu* menu = app.menu(); menu != nullptr && menu->id != "title") {
      const Menu before = *menu;
      app.advance(milliseconds(150));
      click({260, down});
      ASSERT_NE(app.menu(), nullptr);
      EXPECT_EQ(app.menu()->id, before.id);
      EXPECT_EQ(app.menu()->openings, before.openings) << before.id;
      ++opened;
    }
  }
  EXPECT_GT(opened, 2);
}

}  // namespace
}  // namespace rockfall::app
