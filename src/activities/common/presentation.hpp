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

  // Sets how much a frame may paint. Behind a menu there are no further frames, so it must be all.
  void budget(PanelModel& model, bool running, bool behind_menu) const {
    const art::PaintWork in_play = searched ? art::paint_in_play / 3 : art::paint_in_play;
    const art::PaintWork usual = running ? in_play : art::paint_at_rest;
    model.budget = behind_menu ? art::paint_everything : usual;
    model.paints_ahead = !behind_menu && !(running && searched);
  }

  // While a cave runs, a frame has time for only one job that can wait: a search, or painting
  // ahead.
  bool searched = false;
  art::Scene scene;
  CavePanel panel{scene};
  sound::Director director;
};

}  // namespace rockfall::app
