// The page of a mode's caves that the player is looking at.
#pragma once

#include "app/menus/thumbnails.hpp"
#include "cave/mode.hpp"

namespace rockfall::app {

class Session;

struct CavePicker {
  // Turns to the furthest cave reached.
  void show(Session& session, Mode chosen);

  Mode mode = Mode::dash;
  CaveNumber in_view = 1;  // The page is the one that holds this cave, whatever the grid's shape.
  std::vector<std::pair<CaveNumber, int>> pars;  // Of each puzzle that has been painted.
};

}  // namespace rockfall::app
