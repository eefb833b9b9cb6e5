// Rockets, which fly straight until they hit something.
#include "classic/blasts.hpp"
#include "classic/families.hpp"

namespace rockfall::classic {

void fire_rocket(Frame& frame, Spot at, Spot target) {
  const Direction way = frame.command.direction;
  if (!is_straight(way) || !frame.board.is_empty(target)) {
    return;
  }
  const Element rocket = facing(Element::rocket_left, way);
  frame.board.write(target, rocket);
  frame.tell(EventKind::emitted, rocket, target, at);
  if (!frame.settings.miner.endless_rockets) {
    frame.board.write(at, Element::miner);
  }
}

void soar(Frame& frame, Spot at) {
  const Element rocket = frame.board.element(at);
  if (const Spot ahead = frame.board.beside(at, facts_of(rocket).look.facing);
      frame.board.is_empty(ahead)) {
    frame.move(at, ahead, rocket);
  } else {
    detonate(frame, at);
  }
}

}  // namespace rockfall::classic
