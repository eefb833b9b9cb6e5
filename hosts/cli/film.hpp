// A replay as a series of pictures, drawn as the game draws it.
#pragma once

#include "art/cave/scene.hpp"
#include "art/ui/hud.hpp"
#include "cave/mode.hpp"
#include "play/timeline.hpp"

namespace rockfall::cli {

// Twenty frames a second: a GIF counts time in hundredths, and this divides evenly.
inline constexpr Duration frame_length = milliseconds(50);

struct Script {
  CaveNumber colours_of = 1;
  Duration start;
  Duration length;  // It may run on after the moves, to show the ending.
  Size size;
  bool as_screen = false;  // With the readouts and the game's camera; otherwise the cave alone.

  [[nodiscard]] int frames() const {
    return static_cast<int>((length.thirds + frame_length.thirds - 1) / frame_length.thirds);
  }
};

// Plays the replay no further than it must to pass that time. Returns the first step that ends
// after it, or else the last step.
Steps first_step_after(play::Timeline& replay, Duration time);

class Film {
 public:
  // It moves the replay's playhead, and so only one film can use a replay at a time.
  Film(play::Timeline& replay, const Script& script);

  // To the next frame.
  void advance();
  art::Image picture();

 private:
  // Returns whether a step of the game fell in that sixtieth of a second.
  bool pass_a_sixtieth();

  play::Timeline& replay_;
  Script script_;
  Duration until_next_step_;
  Events events_;
  art::Canvas canvas_;
  art::Scene scene_;
  art::Hud hud_;
};

}  // namespace rockfall::cli
