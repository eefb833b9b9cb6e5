// The themes of Rockfall caves, and the order in which they come.
#pragma once

#include <array>
#include <string_view>

#include "cave/mode.hpp"
#include "generator/cavern/bedrock.hpp"
#include "generator/cavern/pieces.hpp"

namespace rockfall::generator {

struct Theme {
  std::string_view name;
  Deposits (*carve)(Site&) = nullptr;
  std::array<Piece, 2> lairs;
  std::array<Piece, 2> traps;
  Size rubble;  // The shape of a clump of loose boulders.
};

// Each round of caves shows every theme once, and neighbouring caves never share one.
const Theme& theme_of(CaveNumber number);

}  // namespace rockfall::generator
