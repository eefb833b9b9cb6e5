#include "generator/puzzle/position.hpp"

namespace rockfall::generator::puzzle {
namespace {

Squares loose_rocks(Squares rocks, Squares space) {
  return rocks & (above(space) | (above(rocks) & beside(space & above(space))));
}

// Whether the firefly cannot get out, and no rock can get in by itself.
bool shaft_is_shut(const Position& position, Squares space) {
  const Squares shaft = position.shaft;
  return shaft == 0 || ((around(shaft) & (space | position.miner)) == 0 &&
                        loose_rocks(position.rocks(), shaft) == 0);
}

Squares destination_of(Squares rock, Squares rocks, Squares space) {
  if ((below(rock) & space) != 0) {
    return below(rock);
  }
  // A rock prefers to roll left, and the left gap is the lower bit.
  return (below(rock) & rocks) != 0 ? first_of(beside(rock) & space & above(space)) : 0;
}

MoveResult tick(Position& position, Squares& space) {
  MoveResult result = MoveResult::plain;
  for (Squares row = ~above(~Squares{0}); row != 0; row = above(row)) {
    for (Squares waiting = position.rocks() & row; waiting != 0; waiting &= waiting - 1) {
      const Squares rock = first_of(waiting);
      const Squares to = destination_of(rock, position.rocks(), space);
      if (to == 0) {
        continue;
      }
      if (below(to) == position.miner) {
        return MoveResult::refused;
      }
      ((position.boulders & rock) != 0 ? position.boulders : position.diamonds) ^= rock | to;
      space ^= rock | to;
      result = to == below(rock) ? result : MoveResult::rolled;
    }
  }
  return result;
}

// The boulder that hits the firefly is itself within the blast, so it needs no place of its own.
void set_off_firefly(const Layout& layout, Position& position) {
  const Squares bottom = position.shaft & ~above(position.shaft);
  const Squares column = above(bottom) | bottom | below(bottom);
  const Squares blasted = (column | beside(column)) & ~(layout.walls | layout.exit);
  position.boulders &= ~blasted;
  position.dirt &= ~blasted;
  position.diamonds |= blasted;
  position.shaft = 0;
}

// Returns whether the push is allowed. The miner has already taken the boulder's place.
bool push_boulder(const Layout& layout, Position& position, Direction way) {
  const Squares beyond = is_sideways(way) ? shifted(position.miner, way) : 0;
  position.boulders ^= position.miner;
  const Squares space = space_in(layout, position);
  if ((beyond & space) != 0) {
    position.boulders |= beyond;
    return true;
  }
  // When the blast comes depends on timing, so it is allowed only while no other rock is moving.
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

MoveResult come_to_rest(const Layout& layout, Position& position) {
  MoveResult result = MoveResult::plain;
  for (Squares space = space_in(layout, position); shaft_is_shut(position, space);) {
    if (loose_rocks(position.rocks(), space) == 0) {
      return result;
    }
    const MoveResult ticked = tick(position, space);
    if (ticked == MoveResult::refused) {
      break;
    }
    result = ticked == MoveResult::rolled ? ticked : result;
  }
  return MoveResult::refused;
}

MoveResult play(const Layout& layout, Position& position, Direction way) {
  const Squares to = shifted(position.miner, way) & ~layout.walls;
  if (to == 0 || to == layout.exit) {
    return to != 0 && position.wanted == 0 ? MoveResult::won : MoveResult::refused;
  }
  position.miner = to;
  if ((position.boulders & to) != 0 && !push_boulder(layout, position, way)) {
    return MoveResult::refused;
  }
  if ((position.diamonds & to) != 0 && position.wanted > 0) {
    --position.wanted;
  }
  position.diamonds &= ~to;
  position.dirt &= ~to;
  return come_to_rest(layout, position);
}

}  // namespace rockfall::generator::puzzle
