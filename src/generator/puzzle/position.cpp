#include "generator/puzzle/position.hpp"

namespace rockfall::generator::puzzle {
namespace {

Squares loose_rocks(Squares rocks, Squares space) {
  return rocks & (above(space) | (above(rocks) & beside(space & above(space))));
}

// The firefly cannot get out, and no rock can get in by itself.
bool shaft_is_shut(const Position& position, Squares space) {
  const Squares shaft = position.shaft;
  return shaft == 0 || ((around(shaft) & (space | position.miner)) == 0 &&
                        loose_rocks(position.rocks(), shaft) == 0);
}

Squares destination_of(Squares rock, Squares rocks, Squares space) {
  if ((below(rock) & space) != 0) {
    return below(rock);
  }
  // Of two gaps the left is the first.
  return (below(rock) & rocks) != 0 ? first_of(beside(rock) & space & above(space)) : 0;
}

Upshot tick(Position& position, Squares& space) {
  Upshot upshot = Upshot::plain;
  for (Squares row = ~above(~Squares{0}); row != 0; row = above(row)) {
    for (Squares waiting = position.rocks() & row; waiting != 0; waiting &= waiting - 1) {
      const Squares rock = first_of(waiting);
      const Squares to = destination_of(rock, position.rocks(), space);
      if (to == 0) {
        continue;
      }
      if (below(to) == position.miner) {
        return Upshot::refused;
      }
      ((position.boulders & rock) != 0 ? position.boulders : position.diamonds) ^= rock | to;
      space ^= rock | to;
      upshot = to == below(rock) ? upshot : Upshot::rolled;
    }
  }
  return upshot;
}

// The boulder that did it ends inside the blast.
void set_off_firefly(const Layout& layout, Position& position) {
  const Squares bottom = position.shaft & ~above(position.shaft);
  const Squares column = above(bottom) | bottom | below(bottom);
  const Squares blasted = (column | beside(column)) & ~(layout.walls | layout.exit);
  position.boulders &= ~blasted;
  position.dirt &= ~blasted;
  position.diamonds |= blasted;
  position.shaft = 0;
}

// The miner has already taken the boulder's place.
bool push_boulder(const Layout& layout, Position& position, Direction way) {
  const Squares beyond = is_sideways(way) ? shifted(position.miner, way) : 0;
  position.boulders ^= position.miner;
  const Squares space = space_in(layout, position);
  if ((beyond & space) != 0) {
    position.boulders |= beyond;
    return true;
  }
  // The blast comes sooner or later, so no other rock may be on its way.
  if ((beyond & first_of(position.shaft)) == 0 || loose_rocks(position.rocks(), space) != 0) {
    return false;
  }
  set_off_firefly(layout, position);
  return true;
}

}  // namespace

Squares space_in(const Layout& layout, const Position& position) {
  return ~(layout.walls | layout.exit | position.rocks() | position.dirt | position.miner |
           position.shaft);
}

Squares ground_in(const Layout& layout, const Position& position) {
  const Squares ground = flood(position.miner, ~(layout.walls | layout.exit | position.boulders));
  return ground | (around(ground) & layout.exit);
}

bool holds_a_rock(const Layout& layout, const Position& position) {
  return loose_rocks(position.rocks(), space_in(layout, position) | position.miner) != 0;
}

Squares room_in(const Layout& layout, const Position& position) {
  return flood(position.miner, holds_a_rock(layout, position) ? 0 : space_in(layout, position));
}

Upshot come_to_rest(const Layout& layout, Position& position) {
  Upshot upshot = Upshot::plain;
  for (Squares space = space_in(layout, position); shaft_is_shut(position, space);) {
    if (loose_rocks(position.rocks(), space) == 0) {
      return upshot;
    }
    const Upshot ticked = tick(position, space);
    if (ticked == Upshot::refused) {
      break;
    }
    upshot = ticked == Upshot::rolled ? ticked : upshot;
  }
  return Upshot::refused;
}

Upshot play(const Layout& layout, Position& position, Direction way) {
  const Squares to = shifted(position.miner, way) & ~layout.walls;
  if (to == 0 || to == layout.exit) {
    return to != 0 && position.wanted == 0 ? Upshot::won : Upshot::refused;
  }
  position.miner = to;
  if ((position.boulders & to) != 0 && !push_boulder(layout, position, way)) {
    return Upshot::refused;
  }
  if ((position.diamonds & to) != 0 && position.wanted > 0) {
    --position.wanted;
  }
  position.diamonds &= ~to;
  position.dirt &= ~to;
  return come_to_rest(layout, position);
}

}  // namespace rockfall::generator::puzzle
