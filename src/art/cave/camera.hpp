// Chooses how large the cells are, and which part of the cave is on screen.
#pragma once

#include "art/cave/framing.hpp"

namespace rockfall::art {

// Where the cave lies on the screen in one frame.
struct Shot {
  Rect area;
  Point origin;  // The cave's top left corner.
  int cell = 1;
  bool fits_whole_cave = true;

  // Places are in cells, and whole numbers are a cell's own place.
  [[nodiscard]] Point corner_of(Vec place) const;
  [[nodiscard]] Vec middle_of(Vec place) const;
  // May reach outside the cave.
  [[nodiscard]] Rect visible_cells() const;
};

class Camera {
 public:
  // The next shot is not eased into.
  void cut();
  // `travel` is the way that the miner is going, if it is.
  Shot follow(const Framing& framing, Size cave, Vec miner, Vec travel, float seconds);

 private:
  Vec centre_;
  Vec look_ahead_;  // How far ahead of the miner it looks, as a share of the most.
  int cell_ = 0;
};

}  // namespace rockfall::art
