#include <gtest/gtest.h>

#include <set>

#include "menus/menu_stack.hpp"
#include "menus/swatches.hpp"

namespace rockfall::app {
namespace {

class MenuModel : public testing::Test {
 protected:
  void open_form() {
    menus.open(screen_of({"form"}, [this](MenuBuilder& menu) {
      menu.text("name", "Name", name, 5);
      menu.note("What it is called");
      menu.lines("story", "Story", story, 12);
      menu.colour("colour", "Colour", rgb);
    }));
  }

  // Three tiles to a row. As in a real screen, a tile's id goes by its place.
  void open_gallery(bool reorders = true) {
    menus.open(screen_of({"gallery"}, [this, reorders](MenuBuilder& menu) {
      const std::vector<int> places =
          menu.scroll_through({.columns = 3}, static_cast<int>(letters.size()));
      if (const auto move = reorders ? menu.reorder_tiles() : std::nullopt) {
        const char moved = letters[move->from];
        letters.erase(move->from, 1).insert(move->to, 1, moved);
        menu.reopen_at(0);
      }
      for (const int at : places) {
        menu.tile("tile-" + std::to_string(at), letters.substr(at, 1), {});
      }
    }));
  }

  void enter(const std::string& id, const std::string& text) {
    menus.choose({.id = id, .text = text});
  }
  [[nodiscard]] const Control& focused() const {
    return menus.menu()->controls[menus.menu()->focus];
  }

  std::string name;
  std::string story;
  int rgb = 0x123456;
  std::string letters = "abcdefghijklmn";
  MenuStack menus;
};

TEST_F(MenuModel, ALimitCountsCharactersAndAFullFieldSaysSo) {
  open_form();
  enter("name", "Пеще");
  EXPECT_EQ(focused().note, "What it is called");
  enter("name", "Пещера");
  EXPECT_EQ(name, "Пещер");
  EXPECT_EQ(focused().note, "At most 5 characters.");
}

TEST_F(MenuModel, WhatIsCutIsWhatWasPutInAndNeverWhatWasThere) {
  name = "аб€";
  open_form();
  enter("name", "аввввб€");
  EXPECT_EQ(name, "аввб€");
  enter("name", "xаввб€");
  EXPECT_EQ(name, "аввб€");
  // The last byte of "Ь" is also that of "€".
  enter("name", "123456Ь");
  EXPECT_EQ(name, "12345");
}

TEST_F(MenuModel, ATextThatCameTooLongIsKeptAndCanOnlyShrink) {
  name = "A long name";
  open_form();
  EXPECT_EQ(focused().text, "A long name");
  enter("name", "A longer name");
  EXPECT_EQ(name, "A long name");
  enter("name", "A lon name");
  EXPECT_EQ(name, "A lon name");
}

TEST_F(MenuModel, OnlySeveralLinesKeepTheirBreaks) {
  open_form();
  enter("name", "a\r\nb\tc");
  enter("story", "a\r\nb\tc\n\nd\re");
  EXPECT_EQ(name, "a b c");
  EXPECT_EQ(story, "a\nb c\n\nd\ne");
}

TEST_F(MenuModel, AColourIsChosenWholeOrSteppedThroughEverySwatch) {
  open_form();
  menus.focus_on("colour");
  EXPECT_EQ(focused().value, 0x123456);
  menus.choose({"colour", 0xFEDCBA});
  EXPECT_EQ(rgb, 0xFEDCBA);
  std::set<int> seen;
  for (int step = 0; step < swatch_count; ++step) {
    menus.navigate(Direction::left);
    seen.insert(rgb);
  }
  EXPECT_EQ(std::ssize(seen), swatch_count);
  EXPECT_TRUE(seen.contains(0) && seen.contains(white_rgb));
}

TEST_F(MenuModel, TheFocusGoesWithATileThatIsMovedBeyondThoseInTheMenu) {
  open_gallery();
  const int openings = menus.menu()->openings;
  menus.choose({.move = TileMove{1, 12}});
  EXPECT_EQ(letters, "acdefghijklmbn");
  EXPECT_EQ(focused().label, "b");
  EXPECT_EQ(menus.menu()->openings, openings);
}

TEST_F(MenuModel, ATileMovesByPlacesAndRowsAndStopsAtTheEnds) {
  open_gallery();
  EXPECT_FALSE(menus.tile_move_towards(Direction::left));
  EXPECT_FALSE(menus.tile_move_towards(Direction::up));
  EXPECT_EQ(menus.tile_move_towards(Direction::down), (TileMove{0, 3}));
  menus.choose({.move = TileMove{0, 11}});
  EXPECT_EQ(menus.tile_move_towards(Direction::right), (TileMove{11, 12}));
  EXPECT_EQ(menus.tile_move_towards(Direction::down), (TileMove{11, 13}));
  menus.choose({.move = TileMove{11, 12}});
  EXPECT_FALSE(menus.tile_move_towards(Direction::down));
}

TEST_F(MenuModel, AScreenGetsNoMoveThatItCannotMake) {
  open_gallery();
  menus.choose({.move = TileMove{0, 14}});
  menus.choose({.move = TileMove{-1, 2}});
  EXPECT_EQ(letters, "abcdefghijklmn");
  open_gallery(false);
  EXPECT_FALSE(menus.tile_move_towards(Direction::right));
}

}  // namespace
}  // namespace rockfall::app
