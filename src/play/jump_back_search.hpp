// Looks back through an attempt for the last moment from which a win is known.
#pragma once

#include <optional>

#include "play/known_wins.hpp"
#include "solver/solver.hpp"

namespace rockfall::play {

// Gallops back from the present to a position with a proof, then bisects. The attempt's game must
// be solvable, and must not change meanwhile.
class JumpBackSearch {
 public:
  JumpBackSearch(const Attempt& attempt, const KnownWins& wins);

  // Gives the step once it is found. The proof from there is added to `wins`.
  std::optional<Steps> run(const Attempt& attempt, KnownWins& wins, solver::Nodes slice);

 private:
  Steps good_;  // A win is known from here.
  Steps bad_;   // None was found from here.
  Steps stride_ = 1;
  Steps probed_ = 0;
  std::optional<solver::Solver> probe_;
};

}  // namespace rockfall::play
