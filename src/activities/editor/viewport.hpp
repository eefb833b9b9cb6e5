// How large the edited cave is shown, and which part of it. Lengths are in device pixels.
#pragma once

#include "art/cave/camera.hpp"

namespace rockfall::app {

// Zoom goes by steps, because all the art is painted afresh at each size. Step 0 fits the cave.
class Viewport {
 public:
  // Call whenever any of these may have changed.
  void frame(art::Rect area, Size cave, float unit);
  // The place in the cave that is at `pivot` stays there.
  void zoom(int steps, Vec pivot);
  void zoom_to_fit();
  void pan(Vec by);
  // Pans as little as shows the cell and its neighbours.
  void reveal(Point cell);

  [[nodiscard]] bool zoomed() const { return step_ > 0; }
  [[nodiscard]] bool can_zoom_in() const;
  // It may lie outside the cave.
  [[nodiscard]] Point cell_at(Vec at) const;
  [[nodiscard]] Box box_of(Point cell) const;
  [[nodiscard]] Box area() const { return area_; }
  [[nodiscard]] art::Shot shot() const;

  static constexpr float step_factor = 1.3F;

 private:
  void settle();

  Box area_;
  Size cave_;
  float unit_ = 1;
  int step_ = 0;
  float cell_ = 1;  // A whole number.
  Vec origin_;
};

}  // namespace rockfall::app
