// An earlier attempt, played in a game of its own, so that it can be raced.
#pragma once

#include <optional>
#include <vector>

#include "play/game.hpp"

namespace rockfall::play {

class Ghost {
 public:
  Ghost(const AnyCave& cave, Moves moves);

  // Where its miner is after that step, which may be earlier than the last one asked for.
  // Nowhere before it has appeared, after it is blown up, and once its run is over.
  std::optional<Point> place_at(Steps step);

 private:
  void note_place();

  Game game_;
  Moves moves_;
  std::vector<std::optional<Point>> places_;  // From step 0, as far as the game has gone.
};

}  // namespace rockfall::play
