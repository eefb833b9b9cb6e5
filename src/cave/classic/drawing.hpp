// The commands that draw a classic cave's start grid.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <variant>

#include "cave/classic/piece.hpp"

namespace rockfall::classic {

// Both corners are inside it.
struct CellBox {
  Point low;
  Point high;

  static constexpr CellBox between(Point a, Point b) {
    return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
  }
  [[nodiscard]] constexpr Size size() const { return {high.x - low.x + 1, high.y - low.y + 1}; }
  bool operator==(const CellBox&) const = default;
};

// A roll from 0 to 255 gives the last share that it is below, or else the base.
struct Mixture {
  struct Share {
    Piece element = Element::dirt;
    int below = 0;

    bool operator==(const Share&) const = default;
  };

  Piece base = Element::dirt;
  std::array<Share, 4> shares{};

  bool operator==(const Mixture&) const = default;
};

// A command's own generator takes its seed from the game's.
inline constexpr std::int32_t seed_from_game = -1;

namespace draw {

// `Line`, and `Point`, whose ends are the same.
struct Line {
  Point from;
  Point to;
  Piece element = Element::none;

  bool operator==(const Line&) const = default;
};

// `FillRect`, and `Rectangle`, whose inside is none.
struct Rectangle {
  CellBox box;
  Piece outline = Element::none;
  Piece inside = Element::none;

  bool operator==(const Rectangle&) const = default;
};

struct Raster {
  CellBox box;
  Point step;
  Piece element = Element::none;

  bool operator==(const Raster&) const = default;
};

// `Add` and `AddBackward`.
struct Add {
  Point offset;
  Piece sought = Element::none;
  Piece element = Element::none;
  bool backward = false;

  bool operator==(const Add&) const = default;
};

// `FloodFill` covers cells that hold `other`; `BoundaryFill` stops at them.
struct Flood {
  Point from;
  Piece element = Element::none;
  Piece other = Element::none;
  bool up_to_boundary = false;

  bool operator==(const Flood&) const = default;
};

struct Copy {
  CellBox box;
  Point to;
  bool mirror = false;
  bool flip = false;

  bool operator==(const Copy&) const = default;
};

// `RandomFill` and `RandomFillC64`.
struct Scatter {
  CellBox box;
  std::int32_t seed = seed_from_game;
  bool c64 = false;
  Mixture mixture;
  Piece only_over = Element::none;  // None: over anything.

  bool operator==(const Scatter&) const = default;
};

struct Maze {
  enum class Kind : std::uint8_t { perfect, braid, unicursal };

  CellBox box;
  int wall_width = 1;
  int path_width = 1;
  int sideways_percent = 50;
  std::int32_t seed = seed_from_game;
  Piece wall = Element::none;
  Piece path = Element::none;
  Kind kind = Kind::perfect;

  bool operator==(const Maze&) const = default;
};

}  // namespace draw

// Whoever makes one keeps its box to a size that can be gone through cell by cell.
using Drawing = std::variant<draw::Line, draw::Rectangle, draw::Raster, draw::Add, draw::Flood,
                             draw::Copy, draw::Scatter, draw::Maze>;

}  // namespace rockfall::classic
