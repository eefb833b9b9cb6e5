// An element as a file may name it: plain, or fresh, which means that it misses its next turn.
#pragma once

#include "cave/classic/element.hpp"

namespace rockfall::classic {

struct Piece {
  constexpr Piece() = default;
  // Nearly every piece is a plain element, which may therefore stand for one.
  constexpr Piece(Element held, bool is_fresh = false) : element(held), fresh(is_fresh) {}
  bool operator==(const Piece&) const = default;

  Element element = Element::space;
  bool fresh = false;
};

}  // namespace rockfall::classic
