// Deals cave N of a mode with its proof: the same cave on every machine, every time.
#pragma once

#include <optional>

#include "base/assert.hpp"
#include "cave/mode.hpp"
#include "generator/common/dealt.hpp"
#include "generator/puzzle/designer.hpp"
#include "generator/recipe.hpp"
#include "solver/pass.hpp"

namespace rockfall::generator {

// Deals a cave a little at a time, so that no frame waits for it.
class Dealer {
 public:
  explicit Dealer(CaveId id);

  // Does about `slice` nodes' worth of work, and returns whether the cave is ready. The cave does
  // not depend on how the work was sliced.
  bool run(solver::Nodes slice);
  void finish();

  [[nodiscard]] const Dealt& dealt() const {
    ROCKFALL_ASSERT(ready_);
    return dealt_;
  }
  [[nodiscard]] int attempts() const { return attempts_; }

 private:
  // Each returns the nodes that it spent.
  solver::Nodes design_puzzle(puzzle::Designer& designer);
  solver::Nodes lay_out_next();
  solver::Nodes seek_proof(solver::Pass& search, solver::Nodes slice);

  CaveId id_;
  const Recipe* recipe_;  // Null for a puzzle, which `designer_` makes instead.
  int attempts_ = 0;
  bool ready_ = false;
  Dealt dealt_;
  std::optional<solver::Pass> search_;
  std::optional<puzzle::Designer> designer_;
};

Dealt generate(CaveId id);

// The number of moves in the proof. For a puzzle, they are the fewest that the search found.
int par_of(const Moves& proof);

}  // namespace rockfall::generator
