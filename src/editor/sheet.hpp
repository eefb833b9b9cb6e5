// The editor paints with brushes on a sheet, which is a cave's grid as it starts. Every brush is a
// classic element. The cells of our own rules are a subset of those elements, with the same
// symbols, and their miner is `Brush::entrance`.
#pragma once

#include <string_view>

#include "cave/classic/cave.hpp"

namespace rockfall::editor {

using Brush = classic::Element;
using Sheet = Grid<Brush>;
using Area = classic::CellBox;

// Such as "Butterfly, facing up". An element that the editor never offers goes by its name in
// files.
constexpr std::string_view label_of(Brush brush) {
  const classic::Facts& facts = facts_of(brush);
  return facts.label.empty() ? facts.name : facts.label;
}

}  // namespace rockfall::editor
