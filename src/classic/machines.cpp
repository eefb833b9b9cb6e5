// Replicators and conveyor belts, which work while they are switched on and gravity pulls.
#include "classic/families.hpp"

namespace rockfall::classic {
namespace {

void carry(Frame& frame, Spot cargo, Traits carried, Direction way) {
  if (const Spot to = frame.board.beside(cargo, way);
      frame.board.has(cargo, carried) && frame.board.is_empty(to)) {
    frame.move(cargo, to, frame.board.element(cargo));
  }
}

}  // namespace

void replicate(Frame& frame, Spot at) {
  const State& state = frame.state;
  Board& board = frame.board;
  const Spot original = board.beside(at, board.gravity().over);
  const Spot copy = board.beside(at, board.gravity().under);
  const bool works = state.replicators_on && state.replicators.is_due() && !state.gravity.suspended;
  if (works && board.is_empty(copy) && !board.is_fresh(original) &&
      !board.has(original, trait::person) && !board.holds(original, Element::space)) {
    board.write(copy, board.element(original));
    frame.tell(EventKind::emitted, board.element(original), copy, at);
  }
}

void convey(Frame& frame, Spot at) {
  const State& state = frame.state;
  const Board& board = frame.board;
  const Direction gravity = board.gravity().under;
  if (!state.belts_on || state.gravity.suspended || is_sideways(gravity)) {
    return;
  }
  const Direction drawn = facts_of(board.element(at)).look.facing;
  const Direction top_runs = state.belts_reversed ? opposite(drawn) : drawn;
  const bool upright = gravity == Direction::down;
  carry(frame, board.beside(at, Direction::up), upright ? trait::sinks : trait::floats, top_runs);
  carry(frame, board.beside(at, Direction::down), upright ? trait::floats : trait::sinks,
        opposite(top_runs));
}

}  // namespace rockfall::classic
