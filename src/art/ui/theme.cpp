#include "art/ui/theme.hpp"

#include <algorithm>

namespace rockfall::art {

Theme theme_for(const Appearance& appearance) {
  if (!appearance.high_contrast) {
    return {};
  }
  constexpr Colour black = rgb(0x000000);
  constexpr Colour white = rgb(0xFFFFFF);
  constexpr Colour yellow = rgb(0xFFFF00);
  return {.ground = black,
          .panel = black,
          .raised = black,
          .line = white,
          .text = white,
          .muted = white,
          .accent = yellow,
          .on_accent = black,
          .diamond = rgb(0x00FFFF),
          .danger = rgb(0xFF9080),
          .success = rgb(0x50FF80),
          .focus = white};
}

float unit_for(Size screen, float pixel_ratio) {
  // A screen larger than this, either way up, shows the same things larger.
  constexpr float roomy_long_side = 1400;
  constexpr float roomy_short_side = 800;
  const auto long_side = static_cast<float>(std::max(screen.width, screen.height));
  const auto short_side = static_cast<float>(std::min(screen.width, screen.height));
  return std::max(pixel_ratio,
                  std::min(long_side / roomy_long_side, short_side / roomy_short_side));
}

}  // namespace rockfall::art
