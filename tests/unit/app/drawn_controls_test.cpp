// Fields, the colour picker and moving tiles, where the game draws its own menus.
#include <gtest/gtest.h>

#include "menus/colour_picker.hpp"
#include "menus/drawn_menu.hpp"
#include "menus/swatches.hpp"

namespace rockfall::app {
namespace {

class DrawnControls : public testing::Test {
 protected:
  void open_form(const std::string& focus) {
    menus.open(screen_of({"form"}, [this](MenuBuilder& menu) {
      menu.text("name", "Name", name, 60);
      menu.lines("story", "Story", story, 500);
      menu.number("width", "Width", width, {.minimum = 3, .maximum = 99, .typed = true});
      menu.colour("colour", "Colour", rgb);
    }));
    menus.focus_on(focus);
    draw();
  }

  void open_gallery() {
    menus.open(screen_of({"gallery"}, [this](MenuBuilder& menu) {
      menu.title("Caves", MenuStyle::gallery);
      const TileGrid grid{.columns = 2, .picture_shape = 2, .rows_in_view = 5};
      for (const int at : menu.scroll_through(grid, 100)) {
        pressed += menu.tile(std::to_string(at), "Cave", {}) ? 1 : 0;
      }
      if (const auto made = menu.reorder_tiles()) {
        move = made;
      }
    }));
    draw();
  }

  void draw() {
    canvas.begin({360, 640});
    drawn.draw(canvas, menus.menu(), {});
    if (menus.menu()->grid.total > 0) {
      menus.scroll_to(drawn.middle_of_list(*menus.menu()));
      drawn.draw(canvas, menus.menu(), {});
    }
  }

  DrawnField& field() { return drawn.use_field(*menus.menu()); }
  bool press(std::string_view code, bool shift = false) { return field().key(menus, code, shift); }
  void type(std::string_view text) { field().type(menus, text); }
  Box box_of(int position) { return drawn.boxes_of_controls(*menus.menu()).at(position); }

  void touch(PointerPhase phase, Vec at) {
    const DrawnMenu::Response response = drawn.pointer(*menus.menu(), {1, phase, at, true});
    if (response.focus) {
      menus.focus(*response.focus);
    }
    if (response.choice) {
      menus.choose(*response.choice);
    }
    draw();
  }

  void tap(Vec at) {
    touch(PointerPhase::down, at);
    touch(PointerPhase::up, at);
  }

  std::string name;
  std::string story;
  int width = 40;
  int rgb = 0;
  int pressed = 0;
  std::optional<TileMove> move;
  MenuStack menus;
  art::Canvas canvas;
  DrawnMenu drawn;
};

TEST_F(DrawnControls, TheCaretGoesByWholeCharacters) {
  name = "añ€b";
  open_form("name");
  press("ArrowLeft");
  press("Backspace");
  press("Home");
  press("ArrowRight");
  press("Delete");
  type("é");
  EXPECT_EQ(name, "aéb");
}

TEST_F(DrawnControls, TypingReplacesTheSelectionAndIsUndoneAWordAtATime) {
  name = "Old pit";
  open_form("name");
  press("Home", true);
  for (const char* letter : {"M", "y", " ", "d", "e", "n"}) {
    type(letter);
  }
  field().undo(menus);
  EXPECT_EQ(name, "My ");
  for (int step = 0; step < 5; ++step) {
    field().undo(menus);
  }
  EXPECT_EQ(name, "Old pit");
  field().redo(menus);
  EXPECT_EQ(name, "My");
}

TEST_F(DrawnControls, APasteThatIsCutLeavesTheCaretAfterIt) {
  name = "<>";
  open_form("name");
  press("ArrowLeft");
  type(std::string(100, 'x'));
  press("Delete");
  EXPECT_EQ(name, "<" + std::string(58, 'x'));
}

TEST_F(DrawnControls, ALongLineScrollsWithItsCaretAndATapPlacesIt) {
  name = std::string(60, 'm');
  open_form("name");
  const Vec left_end{box_of(0).x + 18, box_of(0).bottom() - 28};
  tap(left_end);
  EXPECT_GT(field().caret(), 30U);
  EXPECT_LT(field().caret(), 55U);
  press("Home");
  tap(left_end);
  EXPECT_EQ(field().caret(), 0U);
  touch(PointerPhase::down, left_end);
  touch(PointerPhase::move, left_end + Vec{80, 0});
  EXPECT_FALSE(field().selection().empty());
}

TEST_F(DrawnControls, UpAndDownKeepTheirColumnAndLeaveAtTheEnds) {
  story = "aaaaaa\n\naaaa";
  open_form("story");
  EXPECT_FALSE(press("ArrowDown"));
  EXPECT_TRUE(press("ArrowUp") && press("ArrowUp"));
  EXPECT_FALSE(press("ArrowUp"));
  press("Enter");
  EXPECT_EQ(story, "aaaa\naa\n\naaaa");
}

TEST_F(DrawnControls, UpGetsThroughAWordThatIsBrokenOverRows) {
  story = std::string(200, 'm');
  open_form("story");
  press("ArrowUp");
  press("End");
  int rows = 0;
  while (press("ArrowUp")) {
    ASSERT_LT(++rows, 30);
  }
  EXPECT_GT(rows, 5);
}

TEST_F(DrawnControls, ANumbersDigitsStayAsTypedAndTakeNoLetters) {
  open_form("width");
  type("1");
  draw();
  EXPECT_EQ(width, 3);
  type("x");
  type("5");
  EXPECT_EQ(width, 15);
  press("Home");
  press("Delete");
  type("7");
  EXPECT_EQ(width, 75);
  EXPECT_FALSE(press("ArrowRight"));
}

TEST_F(DrawnControls, AMouseThatIsNudgedLeavesTheFocusWithSomeoneTyping) {
  open_form("name");
  const Pointer hover{0, PointerPhase::move, box_of(3).centre()};
  EXPECT_TRUE(drawn.pointer(*menus.menu(), hover).focus);
  type("a");
  EXPECT_FALSE(drawn.pointer(*menus.menu(), hover).focus);
}

TEST_F(DrawnControls, ATapPicksASwatchAndOneOutsideCancels) {
  open_form("name");
  const Box target = box_of_swatch(17, {0, 0, 360, 640});
  EXPECT_GE(target.width, art::smallest_target);
  tap(box_of(3).centre());
  tap(target.centre());
  EXPECT_EQ(rgb, swatch(17));
  tap(box_of(3).centre());
  EXPECT_TRUE(drawn.picking());
  tap({300, 40});
  EXPECT_FALSE(drawn.picking());
  EXPECT_EQ(rgb, swatch(17));
}

TEST_F(DrawnControls, AFingerPressesOrScrollsUnlessItRestsOnATile) {
  open_gallery();
  tap(box_of(0).centre());
  EXPECT_EQ(pressed, 1);
  const Vec start = box_of(4).centre();
  touch(PointerPhase::down, start);
  touch(PointerPhase::move, start - Vec{0, 30});
  drawn.advance(milliseconds(500));
  touch(PointerPhase::up, start - Vec{0, 30});
  EXPECT_EQ(box_of(4).centre().y, start.y - 30);
  EXPECT_FALSE(move);

  touch(PointerPhase::down, box_of(2).centre());
  drawn.advance(milliseconds(500));
  touch(PointerPhase::move, box_of(5).centre());
  touch(PointerPhase::up, box_of(5).centre());
  EXPECT_EQ(move, (TileMove{2, 5}));
  EXPECT_EQ(pressed, 1);
}

TEST_F(DrawnControls, ATileHeldAtTheEdgeScrollsTheListToItsEnd) {
  open_gallery();
  touch(PointerPhase::down, box_of(0).centre());
  drawn.advance(milliseconds(500));
  touch(PointerPhase::move, {350, 639});
  for (int frame = 0; frame < 100; ++frame) {
    drawn.advance(milliseconds(100));
    draw();
  }
  touch(PointerPhase::up, {350, 639});
  EXPECT_EQ(move, (TileMove{0, 99}));
}

}  // namespace
}  // namespace rockfall::app
