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

  // These turn a place in cells, which may lie between two cells, into pixels on the screen.
  [[nodiscard]] Point corner_of(Vec place) const;
  [[nodiscard]] Vec middle_of(Vec place) const;
  // The result may reach outside the cave.
  [[nodiscard]] Rect visible_cells() const;
};

// The size of a cell, in pixels, when all of a cave is shown in that room.
int whole_cell(Rect room, Size cave, float pixel_ratio);

class Camera {
 public:
  // Makes the next shot jump to the miner, rather than glide there.
  void cut();
  // `travel` is the way that the miner is going, if it is.
  Shot follow(const Framing& framing, Size cave, Vec miner, Vec travel, float seconds);

 private:
  Vec centre_;
  Vec look_ahead_;  // How far ahead of the miner it looks, as a share of the most.
  int cell_ = 0;
};

}  // namespace rockfall::art
