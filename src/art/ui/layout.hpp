// Shares the screen out between the cave, the readouts, the buttons and the d-pad.
#pragma once

#include <cstdint>
#include <vector>

#include "art/image.hpp"
#include "base/pixels.hpp"

namespace rockfall::art {

enum class Button : std::uint8_t {
  pause,
  overview,
  hint,
  rewind,
  snap,
  fast,
  menu,
  play,
  slower,
  faster
};
inline constexpr std::size_t button_count = static_cast<std::size_t>(Button::faster) + 1;

struct LayoutOptions {
  Size screen;
  float pixel_ratio = 1;
  bool touch = false;
  bool left_handed = false;     // The pad is on the left, not on the right.
  std::vector<Button> buttons;  // Each at most once. `fast` needs touch, or room to spare.
  bool replay = false;          // A replay's bar and buttons take the place of the d-pad.

  [[nodiscard]] bool has_pad() const { return touch && !replay; }
};

struct PlacedButton {
  Button button = Button::pause;
  Box box;
};

// In device pixels. No two controls or readouts overlap, and the cave's place does not depend on
// the buttons.
struct Layout {
  Rect cave;
  Box overflow;  // The cave, and any readouts above and below it that a banner may cover.
  Box pad;       // Three by three; empty without touch.
  std::vector<PlacedButton> buttons;
  Box small_map;  // Beside a pad, the overview's button is a small map. Otherwise this is empty.
  Box diamonds;
  Box cave_label;
  Box clock;
  Box score;
  Box lives;
  // These three are empty outside a replay.
  Box track;
  Box time;
  Box speed;
  float unit = 1;  // See `unit_for`.
};

Layout lay_out(const LayoutOptions& options);

}  // namespace rockfall::art
