// A sketch that knows its frame, with the shapes and colours that many sprites share.
#pragma once

#include <initializer_list>

#include "art/cave/sprites/sketch.hpp"

namespace rockfall::art {

inline constexpr int figure_beats = 8;
inline constexpr int figure_facings = 9;

// The frame of a sprite that is drawn as a `Figure`. The stage is as in `Thing`.
constexpr int figure_frame(int beat, Direction facing = Direction::none, int stage = 0) {
  return beat + (figure_beats * (static_cast<int>(facing) + (figure_facings * stage)));
}

namespace tone {
inline constexpr Tones ink = flat(outline_ink);
inline constexpr Tones white{pure_white, rgb(0xD8D8EC)};
inline constexpr Tones brass{rgb(0xFFE9A0), rgb(0xD08A28)};
inline constexpr Tones iron{rgb(0xA8B0D0), rgb(0x444868)};
inline constexpr Tones chrome{rgb(0xF4F8FF), rgb(0x8C9CC0)};
inline constexpr Tones night{rgb(0x2A1C40), outline_ink};
inline constexpr Tones red{rgb(0xFF8A78), rgb(0xD02040)};
inline constexpr Tones green{rgb(0xB0FFB8), rgb(0x20A858)};
inline constexpr Tones blue{rgb(0xB0E0FF), rgb(0x3878F0)};
inline constexpr Tones fire{rgb(0xFFF0A0), rgb(0xFF6A18)};
}  // namespace tone

class Figure : public Sketch {
 public:
  Figure(const Style& style, int frame, float margin = 0.15F);

  void disc(Vec centre, float radius, Tones tones);
  void corners(std::initializer_list<Vec> points, Tones tones);
  // A line through the points, with round ends and joints.
  void line(std::initializer_list<Vec> points, float radius, Tones tones);
  // With an `inner` radius that is less than the `outer`, it is a star. Its first point is up.
  void star(Vec centre, int points, float outer, float inner, Tones tones);
  void eye(Vec centre, float radius);
  void shine(Vec centre, float radius);

  // What follows is drawn facing up, and is turned the way that the figure faces. A `side` of -1
  // mirrors it.
  void face(float side = 1);
  // Another sprite goes behind all that has been drawn, at a share of its usual size.
  void behind(Image (*paint)(const Style&, int), float size, int frame = 0);
  // Cuts away all that lies towards `way` from the middle.
  void trim(Vec way);

  // Both finish the sprite.
  [[nodiscard]] Image outlined();
  [[nodiscard]] Image glowing(Colour light);

  const Palette& palette;
  const float phase;  // From 0 to 1 through its loop.
  const float swing;  // From -1 to 1 and back, once in the loop.
  const Direction facing;
  const int stage;

 private:
  const Style& style_;
};

// For what is drawn once on each side.
inline constexpr std::array both_sides{-1.0F, 1.0F};

}  // namespace rockfall::art
