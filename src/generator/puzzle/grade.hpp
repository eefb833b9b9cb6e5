// What it takes to solve a puzzle, read from the graph of all its positions.
#pragma once

#include "generator/puzzle/graph.hpp"

namespace rockfall::generator::puzzle {

struct Grade {
  Ideas needed = 0;    // Every win uses these. Bait is judged along the shortest win only.
  Ideas used = 0;      // The shortest win uses these.
  Ideas possible = 0;  // Some move uses these, whether or not it leads to a win.

  // The rest are counted along the shortest win.
  int shifts = 0;  // Times that boulders are set moving. A run of pushes is one.
  int forks = 0;   // Positions that offer a new way to lose, other than by dying at once.
  // Shifts that bring nothing new into reach, and only make ready for a later one.
  int preparations = 0;
  int relays = 0;  // Shifts that push a boulder on from where an earlier one left it.
  int lures = 0;   // Losing moves that take a diamond, or bring one or the exit into reach.
};

Grade grade_of(const Layout& layout, const Graph& graph);

}  // namespace rockfall::generator::puzzle
