// Keeps the clock of a puzzle or a lesson from running down while the player thinks.
//
// Simply stopping time would freeze the fireflies, which the player has to watch and to time. But a
// cave that is left alone soon repeats itself. When it is exactly as it was at an earlier idle
// step, the attempt can go back to that step with nothing to see, and it stays a true replay.
#pragma once

#include <optional>

#include "play/attempt.hpp"

namespace rockfall::play {

class IdleLoop {
 public:
  // Call after each step. Gives the earlier step that the attempt should go back to, if any.
  std::optional<Steps> see(const Attempt& attempt);

 private:
  void mark(const View& view, Steps patience);

  Grid<Tile> marked_tiles_;
  Steps marked_ = 0;  // The step at which the cave looked so.
  Steps patience_ =
      0;  // After so many steps with no repeat, a later step is marked. 0 for no mark.
  bool repeats_ = false;  // The cave has looked so again.
  Steps last_seen_ = 0;
};

}  // namespace rockfall::play
