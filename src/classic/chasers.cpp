// Boulders that sleep until they drop, and from then on follow the miner.
#include "classic/families.hpp"
#include "classic/rocks.hpp"

namespace rockfall::classic {
namespace {

// The way to go along each axis. It is `none` on an axis where the two are level.
std::array<Direction, 2> ways_towards(Point from, Point to) {
  const auto along = [](int gap, Direction back, Direction forth) {
    if (gap == 0) {
      return Direction::none;
    }
    return gap < 0 ? back : forth;
  };
  return {along(to.x - from.x, Direction::left, Direction::right),
          along(to.y - from.y, Direction::up, Direction::down)};
}

void get_round_obstacle(Frame& frame, Spot at, Direction approach) {
  const Board& board = frame.board;
  const std::array detours = is_sideways(approach) ? std::array{Direction::up, Direction::down}
                                                   : std::array{Direction::left, Direction::right};
  for (const Direction detour : detours) {
    const Spot aside = board.beside(at, detour);
    if (board.is_empty(aside) && board.is_empty(board.beside(aside, approach))) {
      frame.move(at, aside, Element::chasing_boulder);
      return;
    }
  }
}

}  // namespace

void doze(Frame& frame, Spot at) {
  const Fall fall = frame.loose_fall();
  if (const std::optional<Spot> to = way_down(frame.board, at, fall)) {
    const bool drops = *to == frame.board.beside(at, fall.under);
    frame.move(at, *to, drops ? Element::chasing_boulder : Element::waiting_boulder);
  }
}

void chase(Frame& frame, Spot at) {
  constexpr std::uint32_t sideways_first = 0x8000;
  const Board& board = frame.board;
  auto [first, second] = ways_towards(board.point_of(at), board.point_of(frame.state.old_lead()));
  if ((frame.state.random.next() & sideways_first) == 0) {
    std::swap(first, second);
  }
  for (const Direction way : {first, second}) {
    if (way != Direction::none && board.is_empty(board.beside(at, way))) {
      frame.move(at, board.beside(at, way), Element::chasing_boulder);
      return;
    }
  }
  if ((first == Direction::none) != (second == Direction::none)) {
    get_round_obstacle(frame, at, first == Direction::none ? second : first);
  }
}

}  // namespace rockfall::classic
