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
using Area = classic::CellBox;

enum class Ruleset : std::uint8_t { rockfall, dash, classic };

// The most used come first.
std::span<const Brush> palette_for(Ruleset ruleset);
// The palette of the classic rules, and then the passing stages that a setting may name.
std::span<const Brush> elements_for_settings();
// Such as "Butterfly, facing up". One that the editor never offers has its name in files.
std::string_view label_of(Brush brush);
std::string_view label_of(Ruleset ruleset);
// As after `Rules=`. A classic cave has no such line.
std::string_view word_of(Ruleset ruleset);
// Whether it looks just like a commoner element.
bool is_disguised(Brush brush);
// How a brush looks in a palette or on a sheet.
Tile tile_of(Brush brush, Ruleset ruleset);

}  // namespace rockfall::editor
