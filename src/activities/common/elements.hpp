// What a player is told of each element: once when it is first met, and in the pause menu's key.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "activities/common/preferences.hpp"
#include "play/game.hpp"

namespace rockfall::app {

struct ElementNote {
  std::string_view word;  // The save has this once the element has been met.
  std::string_view name;
  Tile tile;
  std::string sentence;  // For the device in use.
  bool needs_introduction = true;
};

// Those that the cave shows, or that are needed in it, with the least familiar first.
std::vector<ElementNote> elements_in(const play::Game& game, const Preferences& preferences);
// Of those, the few that a banner has room to introduce to a player with this save.
std::vector<std::string_view> elements_to_introduce(const play::Game& game,
                                                    const Preferences& preferences,
                                                    const format::Save& save, bool snapping);

}  // namespace rockfall::app
