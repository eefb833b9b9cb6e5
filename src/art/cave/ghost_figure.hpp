// Draws the ghost: a pale, see-through miner that drifts after the cell it is given.
#pragma once

#include <optional>

#include "art/cave/sprite_placer.hpp"

namespace rockfall::art {

class GhostFigure {
 public:
  // `pace` is how long the miner takes to cross a cell. With no cell, the ghost fades away.
  void follow(std::optional<Point> cell, Duration pace, float seconds);
  void draw(SpritePlacer& placer, Vec miner) const;

 private:
  Vec place_;
  Vec goal_;
  float presence_ = 0;  // From 0 to 1.
  float walked_ = 0;    // In cells.
  bool faces_left_ = false;
};

}  // namespace rockfall::art
