// The brushes that the editor offers, in groups that each fit a small screen.
#pragma once

#include <span>
#include <string_view>

#include "editor/sheet.hpp"

namespace rockfall::editor {

struct BrushGroup {
  std::string_view id;  // In the state report, so it never changes.
  std::string_view name;
  std::span<const Brush> brushes;
};

// The brushes of each kind of cave. The most used come first.
std::span<const Brush> own_palette();
std::span<const Brush> classic_palette();
// The classic palette is these, one after another. The first holds the original games' elements.
std::span<const BrushGroup> classic_groups();
// The classic palette, followed by the passing stages that a setting may name.
std::span<const Brush> elements_for_settings();
// Whether in play it looks just like a commoner element.
bool is_disguised(Brush brush);

}  // namespace rockfall::editor
