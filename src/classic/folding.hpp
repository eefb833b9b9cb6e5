// A classic grid has no outside: a position beyond an edge is folded back in.
#pragma once

#include "cave/classic/settings.hpp"

namespace rockfall::classic {

template <typename Number>
constexpr Number divide_down(Number number, Number by) {
  return (number / by) - (number % by < 0 ? 1 : 0);
}

// Never negative.
constexpr int modulo(int number, int by) {
  return number - (divide_down(number, by) * by);
}

// Only the left and right edges.
constexpr Point fold_sideways(Point at, Size size, Edges edges) {
  return {modulo(at.x, size.width), at.y + (edges.line_shift ? divide_down(at.x, size.width) : 0)};
}

constexpr Point fold(Point at, Size size, Edges edges) {
  const Point inside = fold_sideways(at, size, edges);
  return {inside.x, modulo(inside.y, size.height)};
}

}  // namespace rockfall::classic
