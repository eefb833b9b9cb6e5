// Draws a hint: a ribbon with chevrons on it, led by an arrow for the move to make now.
#pragma once

#include "art/cave/framing.hpp"
#include "art/cave/sprite_placer.hpp"

namespace rockfall::art {

struct Footprint {
  Vec place;
  Direction way = Direction::none;
  bool snap = false;
};

// One for each move, between its two cells, where it hides neither. Where the route doubles back,
// each way keeps to its own right.
std::vector<Footprint> footprints_of(Point miner, const std::vector<Trail::Move>& moves);

// This goes under the things in the cave, and the rest over them.
void draw_ribbon(SpritePlacer& placer, const Trail& trail, Point miner);
void draw_trail(SpritePlacer& placer, const Trail& trail, Point miner, float seconds,
                bool reduced_motion);

}  // namespace rockfall::art
