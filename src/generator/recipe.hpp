// All that sets one mode's caves apart from another's.
#pragma once

#include <optional>

#include "base/random.hpp"
#include "cave/cave.hpp"
#include "cave/mode.hpp"
#include "generator/common/difficulty.hpp"
#include "solver/answer.hpp"

namespace rockfall::generator {

struct Recipe {
  Rules rules;
  Difficulty (*difficulty)(CaveNumber number);
  // The layout that this returns has yet to be settled and checked.
  std::optional<Cells> (*lay_out)(CaveId id, const Difficulty& difficulty, Random random);
  int (*quota)(CaveNumber number, int reachable_diamonds);
  // The clock of a cave whose quota and exit take a walk of that many moves.
  int (*seconds)(CaveNumber number, int moves);
  // The frozen search gives a candidate up after this many nodes that bring it no nearer to a win.
  solver::Nodes patience;
};

// Null for puzzles, which are designed in another way.
const Recipe* recipe_of(Mode mode);

}  // namespace rockfall::generator
