// A card with a line of news, which keeps clear of the miner.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "art/ui/painter.hpp"
#include "cave/view.hpp"

namespace rockfall::art {

enum class Mark : std::uint8_t { cleared, diamonds, time };

// With no title, text or actions there is no card.
struct Banner {
  enum class Tone : std::uint8_t { plain, good, bad, triumph };
  using enum Tone;

  // An element that the player meets for the first time. A miner stands for snapping.
  struct Note {
    Tile tile;
    std::string text;

    bool operator==(const Note&) const = default;
  };

  struct Goal {
    enum class State : std::uint8_t { open, earned, missed };

    Mark mark = Mark::cleared;
    State state = State::open;
    std::string text;

    bool operator==(const Goal&) const = default;
  };

  Tone tone = plain;
  std::string title;
  std::string text;
  std::vector<std::string> actions;  // Up to three labels to tap. The first is the usual choice.
  std::vector<std::string> keys;     // The key of each action, for a player who has a keyboard.
  std::vector<Note> notes;           // Up to two.
  std::vector<Goal> goals;           // None, or one for each mark.

  bool operator==(const Banner&) const = default;
  [[nodiscard]] bool empty() const { return title.empty() && text.empty() && actions.empty(); }
};

// `cave` and `miner` are in units, and `arrival` runs from 0 to 1 as the card slides into place.
// Returns the actions' boxes in device pixels.
std::vector<Box> draw_banner(Painter& painter, const Banner& banner, Box cave, Vec miner,
                             float arrival);

}  // namespace rockfall::art
