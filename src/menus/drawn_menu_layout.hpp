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
  Box heading;
  Box window;  // The part of the card that scrolls.

  // These have y = 0 at the top of what scrolls.
  std::vector<PlacedText> texts;
  PlacedPicture backdrop;
  std::vector<PlacedPicture> pictures;
  std::vector<Box> controls;
  float content_height = 0;
};

MenuLayout lay_out_menu(const art::Painter& painter, const Menu& menu);

}  // namespace rockfall::app
