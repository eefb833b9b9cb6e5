// Turns the mouse and fingers on the edited cave into strokes, pans and zooms.
#pragma once

#include <vector>

#include "activities/editor/strokes.hpp"
#include "activities/editor/viewport.hpp"
#include "input/pointer.hpp"

namespace rockfall::app {

// One pointer draws, or pans if it starts beside the cave. A second takes the stroke back, and
// from then until all have lifted they only pan and pinch.
class Gestures {
 public:
  Gestures(Strokes& strokes, Viewport& viewport) : strokes_(strokes), viewport_(viewport) {}

  void pointer(const Pointer& pointer);
  // Zooms about the mouse. `notches` is positive downwards, and may be a fraction.
  void wheel(float notches);
  // The stroke, if any, is the caller's to end.
  void drop_pointers() { held_.clear(); }
  [[nodiscard]] bool active() const { return !held_.empty(); }

 private:
  void press(const Pointer& pointer);
  void drag(Pointer& held, Vec to);
  [[nodiscard]] float spread() const;

  Strokes& strokes_;
  Viewport& viewport_;
  std::vector<Pointer> held_;
  bool panning_ = false;
  float spread_ = 0;  // Between two fingers, at the last step of zoom.
  float notches_ = 0;
  Vec mouse_;
};

}  // namespace rockfall::app
