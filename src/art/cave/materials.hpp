// The textures that the ground is cut from, made once for a style. They repeat without a seam.
#pragma once

#include <array>

#include "art/cave/paint_budget.hpp"
#include "art/cave/sprites/ornaments.hpp"

namespace rockfall::art {

inline constexpr int brick_patterns = 4;

inline constexpr int strata_levels = 256;
inline constexpr int levels_in_cell = 16;

// Where a pixel of earth lies in its clod.
struct Clod {
  std::uint8_t bulge = 0;     // Highest in the middle, so that earth breaks between clods.
  std::int8_t to_middle = 0;  // In pixels, downwards.
};

using Ornaments = std::array<Image, ornament_kinds>;

struct Materials {
  Style style;
  Size period;  // In cells.
  Image earth;
  Grid<Clod> clods;
  std::array<Colour, strata_levels> strata{};  // Tints for the earth, from the top down.
  Image tunnel;
  Image bedrock;
  Image steel;
  std::array<Image, brick_patterns> bricks;

  bool adorned = false;  // Small cells and high contrast do without ornaments.
  Ornaments fossils;
  Ornaments floor_growths;
  Ornaments roof_growths;
  Ornaments crystals;

  // They are painted a piece at a time, and cannot be used until that is finished.
  int pieces_painted = 0;
  bool finished = false;
};

// A cave smaller than the usual period gets smaller textures, which are quicker to make.
Size period_for(Size cave);
Materials blank_materials(const Style& style, Size cave);
// Goes on until they are finished or the budget is used up.
void paint_materials(Materials& materials, PaintBudget& budget);

}  // namespace rockfall::art
