// Lays out a Rockfall cave: a theme's bedrock, then set pieces, then diamonds and boulders.
#pragma once

#include <optional>

#include "generator/cavern/themes.hpp"
#include "generator/common/difficulty.hpp"

namespace rockfall::generator {

// The layout has yet to be settled and checked. Returns nothing if there was no room for
// everything.
std::optional<Cells> lay_out_cavern(const Theme& theme, const Difficulty& difficulty,
                                    Random random);

}  // namespace rockfall::generator
