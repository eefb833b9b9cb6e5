// Teleporters, each of which leads to the next one that has room behind it.
#include "classic/families.hpp"
#include "classic/miner.hpp"

namespace rockfall::classic {

std::optional<Spot> landing_of_jump(const Board& board, Spot from, Direction way) {
  const int area = board.size().area();
  for (int step = 1; step < area; ++step) {
    const Spot at = from + step < area ? from + step : from + step - area;
    if (board.holds(at, Element::teleporter) && board.is_empty(board.beside(at, way))) {
      return board.beside(at, way);
    }
  }
  return std::nullopt;
}

bool teleport(Frame& frame, Spot at) {
  const std::optional<Spot> landing = landing_of_jump(frame.board, at, frame.command.direction);
  if (landing) {
    frame.tell(EventKind::teleported, Element::teleporter, *landing, at);
    move_miner(frame, at, *landing, frame.board.element(at));
  }
  return landing.has_value();
}

}  // namespace rockfall::classic
