// A picture to send: a cave with the route through it, beside the game's name and a result.
#pragma once

#include <string>
#include <vector>

#include "art/ui/banner.hpp"
#include "cave/mode.hpp"

namespace rockfall::art {

// The shape that messengers give the preview of a link.
inline constexpr Size postcard_size{1200, 630};

struct Postcard {
  View view;
  CaveNumber number = 1;  // Chooses the colours.
  std::vector<Point> route;
  std::string title;
  std::string text;
  std::vector<Banner::Goal> goals;
  std::string footer;
};

Image paint_postcard(const Postcard& card);

}  // namespace rockfall::art
