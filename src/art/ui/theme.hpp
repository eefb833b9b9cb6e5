// The colours and scale of everything round the cave. The page's style sheet has the same colours.
#pragma once

#include "art/appearance.hpp"
#include "art/image.hpp"

namespace rockfall::art {

struct Theme {
  Colour ground = rgb(0x0D0B14);
  Colour panel = rgb(0x1A1626);
  Colour raised = rgb(0x2A2440);
  Colour line = rgb(0x453C66);
  Colour text = rgb(0xF6F1E7);
  Colour muted = rgb(0xB3A9C9);
  Colour accent = rgb(0xFFC247);
  Colour on_accent = rgb(0x241A05);
  Colour diamond = rgb(0x62E6FF);
  Colour danger = rgb(0xFF6B5E);
  Colour success = rgb(0x7DFFA8);
  Colour focus = rgb(0xFFFFFF);
};

// These are in units, as are all the lengths that the HUD and the menus name.
inline constexpr float corner_radius = 14;
inline constexpr float smallest_target = 48;

Theme theme_for(const Appearance& appearance);

// The number of device pixels in a unit. A unit is one CSS pixel, or more on a large screen.
float unit_for(Size screen, float pixel_ratio);

}  // namespace rockfall::art
