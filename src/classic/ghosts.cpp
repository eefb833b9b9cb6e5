// Ghosts, which wander at random and burst into a lottery of other things.
#include "classic/blasts.hpp"
#include "classic/families.hpp"

namespace rockfall::classic {

void haunt(Frame& frame, Spot at) {
  constexpr int attempts = 4;
  if (frame.board.any_neighbour_has(at, trait::bait)) {
    burst_crosswise(
        frame, at, Element::ghost, Element::ghost_blast_1,
        {Direction::up_left, Direction::up_right, Direction::down_left, Direction::down_right});
    return;
  }
  for (int attempt = 0; attempt < attempts; ++attempt) {
    if (const Spot to = frame.board.beside(at, frame.pick_way()); frame.board.is_empty(to)) {
      frame.move(at, to, Element::ghost);
      return;
    }
  }
}

void conjure(Frame& frame, Spot at) {
  using enum Element;
  constexpr std::array lots{
      space, space, dirt,   dirt,    clock, clock,           exit,    bomb, bomb,
      miner, ghost, bubble, diamond, sweet, waiting_boulder, biter_up};
  frame.board.write(at, lots[frame.state.random.pick(lots.size())]);
}

}  // namespace rockfall::classic
