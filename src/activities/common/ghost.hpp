// The run that is played beside the player's: a rival's, or the player's own best.
#pragma once

#include <optional>
#include <string>

#include "play/attempt.hpp"

namespace rockfall::app {

class Ghost {
 public:
  // In a puzzle there is no clock to keep time by, so the ghost goes `move_for_move`.
  Ghost(AnyCave cave, Moves moves, bool move_for_move);

  // Nothing once its moves are over.
  std::optional<Point> cell_beside(const play::Attempt& attempt);
  // Says who reached the exit first. It is empty if there was no race to speak of.
  std::string verdict_on(const play::Attempt& win);

 private:
  play::Timeline timeline_;
  std::vector<Point> route_;  // Empty unless it goes move for move.
};

}  // namespace rockfall::app
