// The editor paints with brushes on a sheet, which is a cave's grid as it starts. Every brush is a
// classic element. The cells of our own rules are a subset of those elements, with the same
// symbols, and their miner is `Brush::entrance`.
#pragma once

#include <span>
#include <string_view>

#include "cave/classic/cave.hpp"

namespace rockfall::editor {

using Brush = classic::Element;
using Sheet = Grid<Brush>;
using Area = classic::CellBox;

// The brushes of each kind of cave. The most used come first.
std::span<const Brush> own_palette();
std::span<const Brush> classic_palette();
// The classic palette, followed by the passing stages that a setting may name.
std::span<const Brush> elements_for_settings();
// Such as "Butterfly, facing up". An element that the editor never offers goes by its name in
// files.
std::string_view label_of(Brush brush);
// Whether it looks just like a commoner element.
bool is_disguised(Brush brush);

// Reads a map that is written in the elements' own codes. Short rows are filled up with space, and
// a symbol that is no element's code becomes `Brush::none`.
Sheet sheet_of_map(const Map& map);

}  // namespace rockfall::editor
