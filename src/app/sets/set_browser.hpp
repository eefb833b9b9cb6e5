// Where the player is among the sets of caves, and the pictures that their screens wait for.
#pragma once

#include "app/sets/cave_set.hpp"

namespace rockfall::app {

class Session;

struct SetBrowser {
  // Opens the set's screen over the present one, at the first cave that is still to be won.
  void show(Session& session, SetPointer chosen);
  // The same from anywhere. A run in progress is left, and can be continued.
  void come_to(Session& session, SetPointer chosen);

  [[nodiscard]] std::vector<CaveNumber> caves_on_page(int tiles) const;
  [[nodiscard]] std::string picture_key(CaveNumber cave) const;

  SetPointer set;
  Place place;  // Its cave is the one in view.
};

// Paints the first picture that the page in view lacks. False if it lacks none.
bool paint_next_in_set(Session& session);

}  // namespace rockfall::app
