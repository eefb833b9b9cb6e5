#include "classic/growth.hpp"

#include <algorithm>

#include "classic/blasts.hpp"

namespace rockfall::classic {

void grow_wall(Frame& frame, Spot at) {
  const Element wall = frame.board.element(at);
  const auto grow_towards = [&](Direction way) {
    const Spot next = frame.board.beside(at, way);
    const bool room = frame.board.is_empty(next);
    if (room) {
      frame.grow(at, next, wall);
    }
    return room;
  };
  const Direction axis = facts_of(wall).look.facing;
  if (axis == Direction::none) {
    std::ranges::for_each(straight_directions, grow_towards);
    return;
  }
  const bool sideways = is_sideways(axis) != frame.state.walls_turned;
  if (!grow_towards(sideways ? Direction::left : Direction::up)) {
    grow_towards(sideways ? Direction::right : Direction::down);
  }
}

void corrode(Frame& frame, Spot at) {
  const AcidRules& acid = frame.settings.acid;
  if (frame.state.random.pick(certain) > acid.chance) {
    return;
  }
  frame.board.write(at, acid.leaves);
  for (const Direction way : straight_directions) {
    const Spot next = frame.board.beside(at, way);
    if (frame.board.is_like(next, acid.food)) {
      overwrite(frame, next, Element::acid, {Thing::acid, frame.state.place_of(at)});
      frame.tell(EventKind::grew, Element::acid, next, at);
    }
  }
}

void flow(Frame& frame, Spot at) {
  for (const Direction way : straight_directions) {
    const Spot next = frame.board.beside(at, way);
    // Lava would swallow it, and nothing is seen or heard of that.
    if (frame.board.holds(next, Element::space) &&
        (way != Direction::down || !frame.settings.water_never_sinks)) {
      frame.grow(at, next, Element::water_1);
    }
  }
}

}  // namespace rockfall::classic
