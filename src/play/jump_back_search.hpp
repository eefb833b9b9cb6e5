// Looks back through an attempt for the last moment from which a win is known.
#pragma once

#include <memory>
#include <optional>

#include "play/known_wins.hpp"

namespace rockfall::play {

// Gallops back from the present to a position with a win, then bisects. The attempt must
// not change meanwhile.
class JumpBackSearch {
 public:
  JumpBackSearch(const Attempt& attempt, const KnownWins& wins);

  // Gives the step once it is found. The win from there is added to `wins`.
  std::optional<Steps> run(const Attempt& attempt, KnownWins& wins, Effort slice);

 private:
  Steps good_;  // A win is known from here.
  Steps bad_;   // None was found from here.
  Steps stride_ = 1;
  Steps probed_ = 0;
  std::unique_ptr<Search> probe_;
};

}  // namespace rockfall::play
