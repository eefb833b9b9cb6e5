// The numbers that steer a search. They decide which win it finds and how soon, but never whether
// an answer is true.
//
// There are two sets of them. The one in solver/solver.cpp serves hints, the editor and `solve`,
// and may be improved at will. The one in generator/frozen_search.cpp decides what cave N is, and
// must never change. So to teach the search a new trick, add a field here whose default turns the
// trick off, and turn it on in solver/solver.cpp alone.
#pragma once

#include <array>

#include "cave/geometry.hpp"

namespace rockfall::solver {

// Costs are measured in moves of the miner.
struct Tuning {
  int cost_of_diamond = 0;         // For each diamond that the quota still needs.
  int cost_of_buried_diamond = 0;  // In addition, for each of those that cannot be walked to.
  int cost_of_buried_exit = 0;     // If the exit cannot be walked to.
  int settling_ticks = 0;  // How long the heuristic lets rocks fall before it judges a board.
  int cost_of_visit = 0;   // For each earlier visit to a cell with as many diamonds.
  int visit_counters = 1;  // The size of the hash table that counts those visits.
  // The order in which moves are tried, where `none` is waiting. Of two that look equally good, the
  // search follows the later. All five must be here, or the search could miss a win and say `lost`.
  std::array<Direction, 5> ways{};
};

}  // namespace rockfall::solver
