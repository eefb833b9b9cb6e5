// Where on the screen a cave is to be shown, and how.
#pragma once

#include <optional>

#include "art/appearance.hpp"
#include "art/cave/guide.hpp"
#include "art/image.hpp"
#include "cave/pixels.hpp"

namespace rockfall::art {

struct Framing {
  Rect area;
  Appearance appearance;
  bool whole_cave = false;  // The overview: all of the cave, however small its cells become.
  bool cover = false;       // A backdrop: the cave fills the area, and the camera follows.
  Guide guide;
  bool rewinding = false;
  std::optional<Point> ghost;
  bool steady = false;  // No shaking, which in a film would cost a whole picture a frame.
};

}  // namespace rockfall::art
