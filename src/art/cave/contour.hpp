// The rounded line between earth and tunnel, which depends on a cell's neighbours.
#pragma once

#include <cstdint>

#include "art/maths.hpp"

namespace rockfall::art {

// What stands still behind the things that move.
enum class Ground : std::uint8_t { tunnel, earth, bricks, steel, bedrock };

constexpr bool is_soft(Ground ground) {
  return ground <= Ground::earth;
}

// A cell, and the three that share one of its corners.
struct Corner {
  Ground own = Ground::tunnel;
  Ground beside = Ground::tunnel;
  Ground stacked = Ground::tunnel;
  Ground diagonal = Ground::tunnel;
};

// How far a place is from an edge, and which way leads away from it.
struct Clearance {
  float distance = 1;
  Vec away;
};

// The edge within the quarter of a cell next to a corner. Places are measured from the corner into
// the cell, and so run from 0 to a half.
class Contour {
 public:
  // The edge between earth and tunnel. Earth joins across a diagonal, as nothing can pass there.
  static Contour of_earth(const Corner& corner);
  // The edge between soft ground and masonry.
  static Contour of_masonry(const Corner& corner);

  [[nodiscard]] bool exists() const { return form_ != Form::none; }
  // The distance is negative where rounding gives the place to the other side.
  [[nodiscard]] Clearance clearance(Vec place) const;

 private:
  enum class Form : std::uint8_t {
    none,
    upright,
    level,
    own_corner,
    corner_beside,
    corner_stacked,
    corner_diagonal,
    bridge,
  };

  Contour(Form form, float radius) : form_(form), radius_(radius) {}

  Form form_;
  float radius_;
};

}  // namespace rockfall::art
