// One try at a cave: the cave, the commands given so far, and the game that they lead to.
#pragma once

#include <vector>

#include "play/game.hpp"

namespace rockfall::play {

class Attempt {
 public:
  explicit Attempt(AnyCave cave);

  // Does nothing once the cave has ended.
  Duration advance(Command command, Events& events);
  // Forgets every step after this one, which must have been reached.
  void rewind_to(Steps step);

  [[nodiscard]] const AnyCave& cave() const { return cave_; }
  [[nodiscard]] const Moves& moves() const { return moves_; }
  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] Steps steps() const { return static_cast<Steps>(moves_.size()); }
  // The step of each move that took the miner somewhere.
  [[nodiscard]] const std::vector<Steps>& walks() const { return walks_; }
  // The game as it was after a step that has been reached.
  [[nodiscard]] Game game_at(Steps step) const;
  // All that has happened after that step.
  [[nodiscard]] Events events_since(Steps step) const;
  [[nodiscard]] Outcome outcome() const { return game_.status().outcome; }
  [[nodiscard]] bool failed() const;

 private:
  AnyCave cave_;
  Moves moves_;
  std::vector<Steps> walks_;
  Game game_;
  std::vector<Game> checkpoints_;  // Evenly spaced, from step 0.
};

}  // namespace rockfall::play
