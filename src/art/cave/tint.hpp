// Recolours a palette with the hues that a cave's author chose.
#pragma once

#include "art/cave/sprites/palette.hpp"
#include "cave/view.hpp"

namespace rockfall::art {

// Every colour keeps its lightness, so what was readable stays so. High contrast is never tinted.
Palette palette_for(const View& view, CaveNumber number, bool high_contrast);

}  // namespace rockfall::art
