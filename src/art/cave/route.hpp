// The line that shows the way a miner took, for the scene and for still pictures.
#pragma once

#include <span>
#include <vector>

#include "art/image.hpp"

namespace rockfall::art {

struct RouteStroke {
  Rect rect;
  Colour colour;  // Opaque, so strokes may overlap.
};

// From back to front, in pixels, for a cave whose top left corner is at `origin`. `share` is how
// much of the route to draw, and 1 or more is all of it.
std::vector<RouteStroke> route_strokes(std::span<const Point> route, Point origin, int cell,
                                       float share = 1);

}  // namespace rockfall::art
