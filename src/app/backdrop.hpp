// The cave behind the title screen.
#pragma once

#include <optional>

#include "app/pacer.hpp"
#include "art/cave/scene.hpp"
#include "play/game.hpp"

namespace rockfall::app {

class Backdrop {
 public:
  // Takes over the scene, and starts afresh whenever its cave ends.
  void advance(Duration elapsed, art::Scene& scene);
  void stop() { game_.reset(); }

 private:
  std::optional<play::Game> game_;
  Pacer pacer_;
};

}  // namespace rockfall::app
