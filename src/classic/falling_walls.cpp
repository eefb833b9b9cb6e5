// Loose walls, which drop when a miner passes under them.
#include "classic/blasts.hpp"
#include "classic/families.hpp"

namespace rockfall::classic {
namespace {

// It looks straight down, whatever gravity is. In an empty column it finds itself.
bool sees_miner_below(const Board& board, Spot at) {
  Spot below = board.beside(at, Direction::down);
  while (board.is_empty(below)) {
    below = board.beside(below, Direction::down);
  }
  const Element seen = board.seen(below);
  return seen == Element::miner || seen == Element::miner_with_bomb || seen == Element::decoy;
}

}  // namespace

void hang(Frame& frame, Spot at) {
  const Spot under = frame.board.beside(at, frame.loose_fall().under);
  if (frame.board.is_empty(under) && sees_miner_below(frame.board, at)) {
    frame.move(at, under, Element::falling_wall);
  }
}

void plunge(Frame& frame, Spot at) {
  const Spot under = frame.board.beside(at, frame.loose_fall().under);
  if (frame.board.has(under, trait::person)) {
    detonate(frame, at);
  } else if (frame.board.is_empty(under)) {
    frame.move(at, under, Element::falling_wall);
  } else {
    frame.move_on(at);
    frame.tell(EventKind::landed, Element::falling_wall, at, at);
  }
}

}  // namespace rockfall::classic
