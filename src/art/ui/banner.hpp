// A card with a line of news, which keeps clear of the miner.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "art/ui/painter.hpp"

namespace rockfall::art {

// With no title, text or actions there is no card.
struct Banner {
  enum class Tone : std::uint8_t { plain, good, bad, triumph };
  using enum Tone;

  Tone tone = plain;
  std::string title;
  std::string text;
  std::vector<std::string> actions;  // Up to three labels to tap. The first is the usual choice.
  std::vector<std::string> keys;     // The key of each action, for a player who has a keyboard.

  bool operator==(const Banner&) const = default;
  [[nodiscard]] bool empty() const { return title.empty() && text.empty() && actions.empty(); }
};

// `cave` and `miner` are in units, and `arrival` runs from 0 to 1 as the card slides into place.
// Returns the actions' boxes in device pixels.
std::vector<Box> draw_banner(Painter& painter, const Banner& banner, Box cave, Vec miner,
                             float arrival);

}  // namespace rockfall::art
