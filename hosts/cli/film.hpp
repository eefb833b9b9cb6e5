// A replay as a series of pictures, drawn as the game draws it.
#pragma once

#include "art/cave/scene.hpp"
#include "art/ui/hud.hpp"
#include "play/game.hpp"

namespace rockfall::cli {

// Twenty frames a second: a GIF counts time in hundredths, and this divides evenly.
inline constexpr Steps steps_a_frame = 3;

struct Script {
  AnyCave cave;
  Moves moves;
  int depth = 1;     // Picks the colours.
  Steps start = 0;   // In sixtieths of a second, however long the cave's own steps are.
  Steps length = 0;  // It may run on after the moves, to show the ending.
  Size size;
  bool as_screen = false;  // With the readouts and the game's camera; otherwise the cave alone.

  [[nodiscard]] int frames() const { return (length + steps_a_frame - 1) / steps_a_frame; }
};

class Film {
 public:
  // The script must outlive it.
  explicit Film(const Script& script);

  // To the next frame.
  void advance();
  art::Image picture();

 private:
  // Lets a sixtieth of a second pass. True if a step of the game fell in it.
  bool play_step();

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
