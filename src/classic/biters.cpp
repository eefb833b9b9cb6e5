// Biters, which eat their way through dirt and diamonds, and throw boulders behind them.
#include "classic/blasts.hpp"
#include "classic/families.hpp"

namespace rockfall::classic {
namespace {

void eat_into(Frame& frame, Spot at, Direction way, Piece sought) {
  Board& board = frame.board;
  const Spot to = board.beside(at, way);
  const Element biter = facing(board.element(at), way);
  const Element eaten = board.element(to);
  const bool swaps = sought == Element::boulder;
  overwrite(frame, to, biter, {Thing::biter, frame.state.place_of(to)});
  board.write(at, swaps ? Element::boulder : Element::space);
  frame.tell(EventKind::moved, biter, to, at);
  if (swaps) {
    frame.tell(EventKind::emitted, Element::boulder, at, to);
  } else if (!has_trait(eaten, trait::empty)) {
    frame.tell(EventKind::eaten, eaten, to, at);
  }
}

}  // namespace

void bite(Frame& frame, Spot at) {
  if (!frame.state.biters.is_due()) {
    return;
  }
  const Direction ahead = facts_of(frame.board.element(at)).look.facing;
  const std::array<Piece, 4> tastes{Element::dirt, frame.settings.biters.food, Element::space,
                                    Element::boulder};
  for (const Piece sought : tastes) {
    for (const Direction way : {ahead, turned_left(ahead), turned_right(ahead)}) {
      if (frame.board.is_like(frame.board.beside(at, way), sought)) {
        eat_into(frame, at, way, sought);
        return;
      }
    }
  }
  frame.move_on(at);
}

void change_biters_pace(State& state) {
  constexpr int paces = 4;
  if (++state.biters.delay == paces) {
    state.biters.delay = 0;
  }
}

}  // namespace rockfall::classic
