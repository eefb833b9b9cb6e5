// All that falls and rolls as a boulder does, and the magic wall through which it may pass.
#pragma once

#include <optional>

#include "classic/frame.hpp"

namespace rockfall::classic {

// The cell beside this one through which a thing can get round the obstacle, if there is one.
inline std::optional<Spot> way_round(const Board& board, Spot at, Spot obstacle,
                                     const std::array<Direction, 2>& sides) {
  for (const Direction side : sides) {
    if (board.is_empty(board.beside(at, side)) && board.is_empty(board.beside(obstacle, side)) &&
        board.has(obstacle, face_towards(side))) {
      return board.beside(at, side);
    }
  }
  return std::nullopt;
}

// Where a thing drops or rolls to, if it can.
inline std::optional<Spot> way_down(const Board& board, Spot at, const Fall& fall) {
  const Spot under = board.beside(at, fall.under);
  if (board.is_empty(under)) {
    return under;
  }
  return board.has(under, face_towards(fall.over)) ? way_round(board, at, under, fall.sides)
                                                   : std::nullopt;
}

// What a resting rock becomes as it starts, or a falling one as it stops.
Element other_form_of(Element rock, const Settings& settings);
// What a magic wall makes of a falling rock. Dirt does not enter one.
std::optional<Element> milled_from(Element rock, const Settings& settings);
void hit_magic_wall(Frame& frame, Spot at, Direction way, Element product);

void rest(Frame& frame, Spot at);
void fall(Frame& frame, Spot at);

}  // namespace rockfall::classic
