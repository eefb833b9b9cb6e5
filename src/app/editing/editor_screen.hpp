// All that the editor's main screen shows, and what each action does to it.
#pragma once

#include "app/editing/editor_layout.hpp"
#include "app/editing/strokes.hpp"
#include "app/editing/viewport.hpp"
#include "editor/judge.hpp"
#include "input/steering.hpp"

namespace rockfall::app {

class Session;

struct EditorScreen {
  explicit EditorScreen(editor::Draft opened) : draft(std::move(opened)) {}
  EditorScreen(const EditorScreen&) = delete;
  EditorScreen& operator=(const EditorScreen&) = delete;
  ~EditorScreen() = default;

  void perform(const EditorButton& button, Session& session);
  [[nodiscard]] bool allows(EditorAction action) const;
  // Whether it is the present tool or brush, or a switch that is on.
  [[nodiscard]] bool has_chosen(const EditorButton& button) const;
  // As it stands: "Zoom" becomes "Fit", for one.
  [[nodiscard]] ActionFacts facts_for(const EditorButton& button) const;
  [[nodiscard]] std::span<const editor::Brush> palette() const {
    return editor::palette_for(draft.ruleset());
  }
  // For the status line, while no button is pointed at.
  [[nodiscard]] std::string_view advice() const;
  // One JSON object, with places in CSS pixels.
  [[nodiscard]] std::string state(float pixel_ratio) const;

  editor::Draft draft;
  editor::Judge judge;
  Strokes strokes{draft};
  Viewport viewport;
  EditorLayout layout;
  float unit = 1;
  std::optional<EditorButton> pointed;  // Under the mouse, or a finger.
  bool pressed = false;
  bool shows_route = true;
  bool palette_open = false;  // The whole palette covers the screen.
  input::Device device = input::Device::keyboard;
  bool by_cursor = false;  // Keys or a gamepad moved it last.
};

}  // namespace rockfall::app
