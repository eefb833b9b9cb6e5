// The editor paints with brushes on a sheet, which is a cave's grid as it starts. Every brush is a
// classic element. The cells of our own rules are a subset of those elements, with the same
// symbols, and their miner is `Brush::entrance`.
#pragma once

#include <algorithm>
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

inline int diamonds_on(const Sheet& sheet) {
  return static_cast<int>(std::ranges::count_if(sheet.values(), [](Brush brush) {
    const Thing thing = facts_of(brush).look.thing;
    return thing == Thing::diamond || thing == Thing::flying_diamond;
  }));
}

}  // namespace rockfall::editor
