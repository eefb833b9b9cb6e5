// Moves played on the screen in real time, apart from any run.
#pragma once

#include "app/playing/pacer.hpp"
#include "art/cave/scene.hpp"
#include "play/game.hpp"
#include "play/plan.hpp"
#include "sound/director.hpp"

namespace rockfall::app {

class Demonstration {
 public:
  Demonstration(const AnyCave& cave, Moves moves) : game_(cave), plan_(std::move(moves)) {}

  // With no director it is silent.
  void advance(Duration elapsed, art::Scene& scene, sound::Director* director);

  // The moves have run out, and their end has been on show for a moment.
  [[nodiscard]] bool finished() const;
  [[nodiscard]] const play::Game& game() const { return game_; }

 private:
  play::Game game_;
  play::Plan plan_;
  Pacer pacer_;
  Duration since_end_;
};

}  // namespace rockfall::app
