// Measures and paints a line that has characters which the game's own font lacks. The program
// defines these with a second font (fallback_text.cpp). The page has no room for one, and defines
// them with the browser's fonts (hosts/web/browser_text.cpp).
#pragma once

#include <string_view>

#include "art/image.hpp"

namespace rockfall::art {

// Letters may join or run from right to left, so this need not be the sum of the parts' widths.
float fallback_ems(std::string_view line);

// Paints with the baseline starting at `origin`. The image comes filled with the text's colour,
// wholly transparent.
void paint_fallback(std::string_view line, float size, Image& image, Point origin);

// Whether the character is an accent, a vowel sign or the like, which belongs to the one before.
bool is_combining(char32_t code_point);

}  // namespace rockfall::art
