// Where the player is among the sets of caves, and the pictures that their screens wait for.
#pragma once

#include "app/sets/cave_set.hpp"

namespace rockfall::app {

class Session;

struct SetBrowser {
  // Opens the set's screen over the present one, at the first cave that is still to be won.
  void show(Session& session, SharedSet chosen);
  // The same from anywhere. A run in progress is left, and can be continued.
  void come_to(Session& session, SharedSet chosen);

  [[nodiscard]] std::vector<CaveNumber> caves_on_page(int tiles) const;
  [[nodiscard]] std::string picture_key(CaveNumber cave) const;
  // A cave on the screen that has yet to get its picture.
  [[nodiscard]] std::optional<CaveNumber> unpainted(Session& session) const;
  void work(Session& session) const;

  SharedSet set;
  Place place;  // Its cave is the one in view.
  int sets_page = 0;
  int replays_page = 0;
};

}  // namespace rockfall::app
