// Draws the editor's main screen.
#pragma once

#include "app/editing/editor_screen.hpp"
#include "art/editor/still_cave.hpp"

namespace rockfall::app {

class EditorPainter {
 public:
  void draw(art::Canvas& canvas, const EditorScreen& screen, const art::Appearance& appearance);
  // False while it needs another frame.
  [[nodiscard]] bool settled() const { return settled_; }

 private:
  void draw_cave(const EditorScreen& screen);
  void draw_button(const EditorScreen& screen, const EditorButton& button);
  void draw_verdict(const EditorScreen& screen);
  void draw_status(const EditorScreen& screen);

  art::Painter painter_;
  art::StillCave cave_;
  bool settled_ = true;
};

}  // namespace rockfall::app
