// Where the editor's cave, verdict and buttons go on a screen of any shape. Lengths are in units.
#pragma once

#include <span>
#include <vector>

#include "activities/editor/editor_actions.hpp"
#include "editor/palette.hpp"

namespace rockfall::app {

struct EditorButton {
  EditorAction action = EditorAction::brush;
  editor::Brush brush = editor::Brush::none;  // A group is known by its first.
  Box box;

  bool operator==(const EditorButton&) const = default;
};

struct EditorLayout {
  Box cave;
  Box verdict;
  Box status;
  std::vector<EditorButton> buttons;
};

struct LayoutNeeds {
  std::span<const editor::Brush> palette;      // Those that are on offer now.
  editor::Brush brush = editor::Brush::none;   // It has a button even if others have none.
  bool selecting = false;                      // What acts on a selection replaces the palette.
  bool palette_open = false;                   // The whole palette covers the screen.
  std::span<const editor::BrushGroup> groups;  // The open palette has a tab for each.
  bool has_caves = false;                      // More than one.
  bool has_levels = false;
};

EditorLayout lay_out_editor(Box screen, const LayoutNeeds& needs);

}  // namespace rockfall::app
