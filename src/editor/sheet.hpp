// What the editor paints with, and on. Our own rules' cells are a subset of the classic elements,
// with the same symbols: their miner is `Brush::entrance`.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "cave/classic/cave.hpp"

namespace rockfall::editor {

using Brush = classic::Element;
using Sheet = Grid<Brush>;
using Area = classic::Box;

enum class Ruleset : std::uint8_t { rockfall, dash, classic };

// The most used come first.
std::span<const Brush> palette_for(Ruleset ruleset);
// Such as "Butterfly, facing up". A passing stage, which is in no palette, has its name in files.
std::string_view label_of(Brush brush);
std::string_view label_of(Ruleset ruleset);
// How a brush looks in a palette or on a sheet.
Tile tile_of(Brush brush, Ruleset ruleset);

}  // namespace rockfall::editor
