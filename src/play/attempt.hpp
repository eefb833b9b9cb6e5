// One try at a cave: the cave, the commands given so far, and the game that they lead to.
#pragma once

#include "play/game.hpp"

namespace rockfall::play {

class Attempt {
 public:
  explicit Attempt(Cave cave);

  // Does nothing once the cave has ended.
  Duration advance(Command command, Events& events);

  [[nodiscard]] const Cave& cave() const { return cave_; }
  [[nodiscard]] const Moves& moves() const { return moves_; }
  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] Outcome outcome() const { return game_.status().outcome; }
  [[nodiscard]] bool failed() const;

 private:
  Cave cave_;
  Moves moves_;
  Game game_;
};

}  // namespace rockfall::play
