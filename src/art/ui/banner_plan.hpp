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

// What a banner has to fit round.
struct BannerRoom {
  Box area;      // The part of the screen that is for the cave.
  Box overflow;  // That, and the readouts which a card may cover as well.
  Box cave;      // The cells that show.
  Box miner;
};

// In the middle of play the cave must not move. The card goes beside it if it can, and otherwise
// covers the readouts before it covers any cell. It never covers the miner.
BannerPlan plan_banner(const Painter& painter, const Banner& banner, const BannerRoom& room);

struct Staging {
  BannerPlan plan;
  Box stage;  // What is left of the area for the cave. It keeps the area's top left corner.
};

// Before and after play the cave makes way. The card goes beside it or under it, whichever leaves
// the cave larger. `room.cave` is where the whole cave would be with no card.
Staging stage_banner(const Painter& painter, const Banner& banner, const BannerRoom& room);

// The width of an action's key cap, with the gap before it.
float key_width(const Painter& painter, const Banner& banner, std::size_t action);

}  // namespace rockfall::art
