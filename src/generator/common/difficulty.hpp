// Every number that makes a later cave harder than an earlier one.
#pragma once

#include "cave/geometry.hpp"
#include "cave/mode.hpp"

namespace rockfall::generator {

// Caves grow harder up to this one, and then stay as hard.
inline constexpr CaveNumber hardest_cave = 20;

struct Difficulty {
  Size size;
  int tick_ms = 0;
  int boulders = 0;
  int diamonds = 0;         // How many a layout aims to put within reach.
  int fewest_diamonds = 0;  // With fewer within reach, it is rejected.
  int fireflies = 0;
  int traps = 0;
  int trapped_percent = 0;  // The percentage of loose diamonds that carry boulders.
};

// Each mode's part of its `Recipe`.
namespace dash {
Difficulty difficulty(CaveNumber number);
int quota(CaveNumber number, int reachable_diamonds);
int seconds(CaveNumber number, int moves);
}  // namespace dash

namespace cavern {
Difficulty difficulty(CaveNumber number);
int quota(CaveNumber number, int reachable_diamonds);
int seconds(CaveNumber number, int moves);
}  // namespace cavern

}  // namespace rockfall::generator
