#include "classic/flies.hpp"

#include "classic/blasts.hpp"

namespace rockfall::classic {
namespace {

// Hurts any doll that it finds.
bool smells_bait(Frame& frame, Spot at) {
  bool found = false;
  for (const Direction way : straight_directions) {
    if (const Spot next = frame.board.beside(at, way); frame.board.has(next, trait::bait)) {
      found = true;
      if (frame.board.holds(next, Element::doll)) {
        hurt_doll(frame, next);
      }
    }
  }
  return found;
}

void steer(Frame& frame, Spot at) {
  Board& board = frame.board;
  const Element fly = board.element(at);
  const Tile look = facts_of(fly).look;
  const bool reversed = frame.state.flies_reversed;
  const bool prefers_left = (look.thing == Thing::firefly) != reversed;
  const Direction preferred = prefers_left ? turned_left(look.facing) : turned_right(look.facing);
  const auto facing = [&](Direction way) {
    return fly + (static_cast<int>(way) - static_cast<int>(look.facing));
  };
  for (const Direction way : {preferred, look.facing}) {
    if (const Spot next = board.beside(at, reversed ? opposite(way) : way); board.is_empty(next)) {
      board.move(at, next, facing(way));
      frame.tell(EventKind::moved, fly, next, at);
      return;
    }
  }
  board.write(at, facing(opposite(preferred)));
}

}  // namespace

void fly(Frame& frame, Spot at) {
  if (smells_bait(frame, at)) {
    blow_up(frame, at, {facts_of(frame.board.element(at)).look.thing, frame.state.place_of(at)});
  } else {
    steer(frame, at);
  }
}

}  // namespace rockfall::classic
