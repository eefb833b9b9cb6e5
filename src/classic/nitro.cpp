// Nitro, which goes off unless it lands on dirt. At rest it behaves as any rock does.
#include "classic/blasts.hpp"
#include "classic/families.hpp"
#include "classic/rocks.hpp"

namespace rockfall::classic {

void fall_as_nitro(Frame& frame, Spot at) {
  if (frame.state.gravity.suspended) {
    return;
  }
  const Board& board = frame.board;
  const Direction way = board.gravity().under;
  const Spot under = board.beside(at, way);
  if (board.is_empty(under)) {
    frame.move(at, under, Element::falling_nitro);
  } else if (board.holds(under, Element::magic_wall)) {
    hit_magic_wall(frame, at, way, frame.settings.milled.nitro);
  } else if (board.has(under, trait::earth)) {
    frame.move_on(at);
    frame.tell(EventKind::landed, Element::nitro, at, at);
  } else {
    detonate(frame, at);
  }
}

}  // namespace rockfall::classic
