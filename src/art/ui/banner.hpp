// A card with a line of news, which keeps clear of the cave.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "art/ui/marks.hpp"
#include "art/ui/painter.hpp"
#include "cave/view.hpp"

namespace rockfall::art {

// With nothing to show there is no card.
struct Banner {
  enum class Tone : std::uint8_t { plain, good, bad, triumph };
  using enum Tone;

  // A thing's picture beside a sentence.
  struct Note {
    Tile tile;
    std::string text;

    bool operator==(const Note&) const = default;
  };

  struct Goal {
    using State = MarkState;

    Mark mark = Mark::cleared;
    State state = State::open;
    std::string text;

    bool operator==(const Goal&) const = default;
  };

  Tone tone = plain;
  std::string title;
  std::string text;  // It may hold line breaks. Its end is cut off where the screen lacks room.
  std::vector<std::string> actions;  // Up to three labels to tap. The first is the usual choice.
  std::vector<std::string> keys;     // The key of each action, for a player who has a keyboard.
  std::vector<Note> notes;           // Up to two.
  std::vector<Goal> goals;           // Up to three.

  bool operator==(const Banner&) const = default;
  [[nodiscard]] bool empty() const {
    return title.empty() && text.empty() && actions.empty() && notes.empty() && goals.empty();
  }
};

struct BannerPlan;

// `age` is the seconds since the banner appeared, for which its marks are stamped on. Returns the
// actions' boxes in device pixels.
std::vector<Box> draw_banner(Painter& painter, const Banner& banner, const BannerPlan& plan,
                             float age);

}  // namespace rockfall::art
