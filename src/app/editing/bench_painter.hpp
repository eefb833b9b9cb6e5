// Draws the editor's main screen.
#pragma once

#include "app/editing/bench.hpp"
#include "art/editor/board.hpp"

namespace rockfall::app {

class BenchPainter {
 public:
  void draw(art::Canvas& canvas, const Bench& bench, const art::Appearance& appearance);
  // False while it needs another frame.
  [[nodiscard]] bool settled() const { return settled_; }

 private:
  void draw_cave(const Bench& bench);
  void draw_slot(const Bench& bench, const Slot& slot);
  void draw_verdict(const Bench& bench);
  void draw_status(const Bench& bench);

  art::Painter painter_;
  art::Board board_;
  bool high_contrast_ = false;
  bool settled_ = true;
};

}  // namespace rockfall::app
