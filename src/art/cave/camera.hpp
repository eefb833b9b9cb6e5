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

// What the camera needs to know of a cave.
struct Subject {
  Size cave;
  Vec miner;
  Vec travel;                 // The way that the miner is going, if it is.
  bool plain_border = false;  // It is all steel, so a small screen may leave most of it out.
};

class Camera {
 public:
  // Makes the next shot jump to the miner, rather than glide there.
  void cut();
  // When the framing changes, it zooms or slides to the new shot.
  Shot follow(const Framing& framing, const Subject& subject, float seconds);
  // The shot that it is on its way to, or has reached.
  [[nodiscard]] const Shot& goal() const { return goal_; }

 private:
  Shot aim(const Framing& framing, const Subject& subject, float seconds);

  Vec centre_;
  Vec look_ahead_;  // How far ahead of the miner it looks, as a share of the most.
  Shot goal_{.cell = 0};
  Rect stage_;
  Shot shown_;
  Shot zoomed_from_;
  float zoom_ = 1;  // From 0 to 1, on the way to the goal.
};

}  // namespace rockfall::art
