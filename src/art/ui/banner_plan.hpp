// Where a banner's card and its parts go. Lengths are in units.
#pragma once

#include <string>
#include <vector>

#include "art/ui/banner.hpp"

namespace rockfall::art {

inline constexpr float banner_gap = 8;
inline constexpr float action_size = 17;

// A note or a goal.
struct CaptionedPicture {
  Box picture;
  Box words;
};

// The parts are measured from the top left of the card, and the card from that of the screen.
struct BannerPlan {
  Box card;
  float title_size = 0;
  float text_size = 0;
  float caption_size = 0;
  std::string shown_text;
  Box title;
  Box text;
  std::vector<CaptionedPicture> notes;
  std::vector<CaptionedPicture> goals;
  std::vector<Box> actions;
};

BannerPlan plan_banner(const Painter& painter, const Banner& banner, const BannerRoom& room);

// The width of an action's key cap, with the gap before it.
float key_width(const Painter& painter, const Banner& banner, std::size_t action);

}  // namespace rockfall::art
