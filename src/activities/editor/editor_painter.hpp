// Draws the editor's main screen.
#pragma once

#include "activities/editor/editor_state.hpp"
#include "art/editor/still_cave.hpp"

namespace rockfall::app {

class EditorPainter {
 public:
  void draw(art::Canvas& canvas, const EditorState& screen, const art::Appearance& appearance);
  // False while it needs another frame.
  [[nodiscard]] bool settled() const { return settled_; }

 private:
  void draw_cave(const EditorState& screen);
  void draw_button(const EditorState& screen, const EditorButton& button);
  void draw_verdict(const EditorState& screen);
  void draw_status(const EditorState& screen);

  art::Painter painter_;
  art::StillCave cave_;
  bool settled_ = true;
};

}  // namespace rockfall::app
