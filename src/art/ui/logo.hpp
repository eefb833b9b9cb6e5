// The game's name as a slab of cut gold.
#pragma once

#include <string_view>

#include "art/ui/font.hpp"
#include "art/ui/theme.hpp"

namespace rockfall::art {

// Paints the name in capitals, on a transparent ground. `size` is the pixels in an em.
Image paint_logo(const Font& font, std::string_view name, float size, const Theme& theme);

}  // namespace rockfall::art
