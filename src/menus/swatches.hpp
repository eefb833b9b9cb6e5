// The colours that can be picked without a browser's own picker. A colour is 0xRRGGBB.
#pragma once

namespace rockfall::app {

inline constexpr int white_rgb = 0xFFFFFF;

// The swatches are numbered hue by hue, each from dark to light. The first hue is grey.
inline constexpr int swatch_hues = 11;
inline constexpr int swatch_shades = 7;
inline constexpr int swatch_count = swatch_hues * swatch_shades;

int swatch(int number);
int nearest_swatch(int rgb);

}  // namespace rockfall::app
