// All that the editor's main screen shows, and what each action does to it.
#pragma once

#include "activities/editor/editor_layout.hpp"
#include "activities/editor/strokes.hpp"
#include "activities/editor/viewport.hpp"
#include "editor/set_judge.hpp"
#include "input/steering.hpp"

namespace rockfall::app {

struct EditorState {
  explicit EditorState(editor::Draft opened) : draft(std::move(opened)) {}
  EditorState(const EditorState&) = delete;
  EditorState& operator=(const EditorState&) = delete;
  ~EditorState() = default;

  // True if the action leads away from this screen, which is then for the caller to do.
  bool perform(const EditorButton& button);
  // `size` is the screen's, in device pixels.
  void lay_out(Size size, float pixel_ratio);
  [[nodiscard]] bool allows(EditorAction action) const;
  // Whether it is the present tool or brush, or a switch that is on.
  [[nodiscard]] bool has_chosen(const EditorButton& button) const;
  // As it stands: "Zoom" becomes "Fit", for one.
  [[nodiscard]] ActionFacts facts_for(const EditorButton& button) const;
  [[nodiscard]] std::span<const editor::Brush> palette() const {
    return editor::palette_for(draft.ruleset());
  }
  [[nodiscard]] std::span<const editor::BrushGroup> groups() const {
    return editor::kind_of(draft.ruleset()).facts().groups;
  }
  // The level in view, and which levels an edit changes.
  [[nodiscard]] std::string levels_in_words() const;
  // For the status line, while no button is pointed at.
  [[nodiscard]] std::string_view advice() const;

  editor::Draft draft;
  editor::Judge judge;
  editor::SetJudge set_judge;         // For the list of caves, and for saving.
  std::vector<std::string> problems;  // Of the present cave, when it was last stored.
  Strokes strokes{draft};
  Viewport viewport;
  EditorLayout layout;
  float unit = 1;
  std::optional<EditorButton> pointed;  // Under the mouse, or a finger.
  bool pressed = false;
  bool shows_route = true;
  bool palette_open = false;  // The whole palette covers the screen.
  std::size_t group = 0;      // The one whose brushes are on offer, if there are groups.
  input::Device device = input::Device::keyboard;
  bool by_cursor = false;  // Keys or a gamepad moved it last.
};

}  // namespace rockfall::app
