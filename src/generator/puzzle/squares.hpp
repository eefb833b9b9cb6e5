// Sets of cells of a puzzle. Its inside is at most 8 x 8, so a set is one word.
#pragma once

#include <bit>
#include <cstdint>

#include "base/assert.hpp"
#include "cave/geometry.hpp"

namespace rockfall::generator::puzzle {

inline constexpr int side = 8;

// One bit for each cell, in reading order from the lowest bit.
using Squares = std::uint64_t;

inline constexpr Squares top_row = 0xFFU;
inline constexpr Squares left_column = 0x0101010101010101U;
inline constexpr Squares right_column = 0x8080808080808080U;

constexpr Squares square(Point at) {
  ROCKFALL_SLOW_ASSERT((Size{side, side}.contains(at)));
  return Squares{1} << static_cast<unsigned>((at.y * side) + at.x);
}

constexpr Squares first_of(Squares squares) {
  return squares & (~squares + 1);
}

constexpr int count(Squares squares) {
  return std::popcount(squares);
}

// These move a whole set by one cell. Whatever would cross the edge is dropped.
constexpr Squares left_of(Squares squares) {
  return (squares & ~left_column) >> 1U;
}

constexpr Squares right_of(Squares squares) {
  return (squares & ~right_column) << 1U;
}

constexpr Squares above(Squares squares) {
  return squares >> unsigned{side};
}

constexpr Squares below(Squares squares) {
  return squares << unsigned{side};
}

constexpr Squares beside(Squares squares) {
  return left_of(squares) | right_of(squares);
}

constexpr Squares around(Squares squares) {
  return beside(squares) | above(squares) | below(squares);
}

constexpr Squares shifted(Squares squares, Direction way) {
  if (is_sideways(way)) {
    return way == Direction::left ? left_of(squares) : right_of(squares);
  }
  return way == Direction::up ? above(squares) : below(squares);
}

// `from`, and all of `open` that can be walked to from it.
constexpr Squares flood(Squares from, Squares open) {
  for (Squares fresh = from; fresh != 0; from |= fresh) {
    fresh = around(fresh) & open & ~from;
  }
  return from;
}

}  // namespace rockfall::generator::puzzle
