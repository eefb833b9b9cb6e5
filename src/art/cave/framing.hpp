// Where on the screen a cave is to be shown, and how.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "art/appearance.hpp"
#include "art/cave/paint_budget.hpp"
#include "art/image.hpp"
#include "base/pixels.hpp"
#include "cave/geometry.hpp"

namespace rockfall::art {

// What a hint shows in the cave.
struct Trail {
  struct Move {
    Direction way = Direction::none;
    bool snap = false;  // It acts on the next cell, and the miner stays where it is.
  };

  std::vector<Move> moves;  // From the miner's cell. With none, nothing is shown.
  bool wait = false;        // It is too soon for the first of them.
};

enum class Fit : std::uint8_t {
  follow,  // All of the cave if its cells are large enough, or else the part round the miner.
  whole,   // The overview: all of the cave, however small its cells become.
  cover,   // A backdrop: the cave fills the area, and the camera follows.
};

struct Framing {
  Rect area;
  Rect stage;  // Unless it is empty, `Fit::whole` keeps the cave within this part of the area.
  Appearance appearance;
  Fit fit = Fit::follow;
  Trail trail;
  std::vector<Point> route;  // The way that a winner took.
  bool rewinding = false;
  std::optional<Point> ghost;
  // The direction just pressed, which the game has yet to take. The miner turns and leans that way.
  Direction intent = Direction::none;
  bool steady = false;  // The picture never shakes, which in a film would change every pixel.
  PaintWork budget = paint_everything;
  bool paints_ahead = false;  // What is left of the budget goes on what play will need.
};

}  // namespace rockfall::art
