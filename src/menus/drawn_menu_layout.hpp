// Where the parts of a drawn menu go. Lengths are in units.
#pragma once

#include <string>
#include <vector>

#include "art/ui/painter.hpp"
#include "menus/menu.hpp"

namespace rockfall::app {

struct PlacedText {
  std::string text;
  Box box;
  art::TextStyle style;
};

struct PlacedPicture {
  Picture picture;
  Box box;
};

struct MenuLayout {
  Box logo;  // Its height is the size of its letters. Empty but for the title style.
  Box card;
  std::vector<PlacedText> heading;  // The title, the subtitle and the headings of columns.
  Box window;                       // The part of the card that scrolls.

  // These have y = 0 at the top of what scrolls.
  std::vector<PlacedText> texts;
  std::vector<PlacedPicture> pictures;  // Those of the menu and its passages.
  float content_height = 0;
  Box list_row;  // The first row of tiles, whether or not the menu holds them.
  float list_gap = 0;
  float list_pitch = 1;  // From one row of the list to the next.

  // So have these, but for the controls of the bar, which are where they are on the screen.
  std::vector<Box> controls;

  // For any place in the whole list.
  [[nodiscard]] Box box_of_tile(const TileGrid& grid, int place) const;
};

MenuLayout lay_out_menu(const art::Painter& painter, const Menu& menu);

}  // namespace rockfall::app
