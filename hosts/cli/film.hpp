// A replay as a series of pictures, drawn as the game draws it.
#pragma once

#include "art/cave/scene.hpp"
#include "art/ui/hud.hpp"
#include "cave/mode.hpp"
#include "play/game.hpp"

namespace rockfall::cli {

// Twenty frames a second: a GIF counts time in hundredths, and this divides evenly.
inline constexpr Duration frame_length = milliseconds(50);

struct Script {
  AnyCave cave;
  Moves moves;
  CaveNumber colours_of = 1;
  Duration start;
  Duration length;  // It may run on after the moves, to show the ending.
  Size size;
  bool as_screen = false;  // With the readouts and the game's camera; otherwise the cave alone.

  [[nodiscard]] int frames() const {
    return static_cast<int>((length.thirds + frame_length.thirds - 1) / frame_length.thirds);
  }
};

class Film {
 public:
  // The script must outlive it.
  explicit Film(const Script& script);

  // To the next frame.
  void advance();
  art::Image picture();

 private:
  // True if a step of the game fell in it.
  bool pass_a_sixtieth();

  const Script& script_;
  play::Game game_;
  Steps played_ = 0;
  Duration until_next_;
  Events events_;
  art::Canvas canvas_;
  art::Scene scene_;
  art::Hud hud_;
};

}  // namespace rockfall::cli
