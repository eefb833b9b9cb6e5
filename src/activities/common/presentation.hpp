// What shows a cave and sounds it. Their textures live in the canvas, so all activities share one.
#pragma once

#include "activities/common/cave_panel.hpp"
#include "art/cave/scene.hpp"
#include "play/game.hpp"
#include "sound/director.hpp"

namespace rockfall::app {

struct Presentation {
  // Shows the step that has just been played, and sounds it.
  void show(const View& view, const Events& events) {
    scene.show(view, events);
    director.hear(events, view);
  }

  art::Scene scene;
  CavePanel panel{scene};
  sound::Director director;
};

}  // namespace rockfall::app
