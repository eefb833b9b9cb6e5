#include "classic/growth.hpp"

#include <algorithm>
#include <array>

#include "classic/blasts.hpp"

namespace rockfall::classic {
namespace {

void grow(Frame& frame, Spot from, Spot to, Element element) {
  frame.board.write(to, element);
  frame.tell(EventKind::grew, element, to, from);
}

bool has_room(const Board& board, Spot at) {
  return std::ranges::any_of(straight_directions, [&](Direction way) {
    return board.has(board.beside(at, way), trait::soft);
  });
}

void try_to_spread(Frame& frame, Spot at) {
  constexpr std::array ways{Direction::up, Direction::down, Direction::left, Direction::right};
  State& state = frame.state;
  const AmoebaRules& rules = frame.settings.amoeba;
  if (state.random.chance(state.amoeba_is_fast ? rules.fast_chance : rules.slow_chance)) {
    const Spot next = frame.board.beside(at, ways[state.random.pick(ways.size())]);
    if (frame.board.has(next, trait::soft)) {
      grow(frame, at, next, Element::amoeba);
    }
  }
}

// Acid cannot tell the two kinds of dirt apart.
Element as_food(Element element) {
  return element == Element::other_dirt ? Element::dirt : element;
}

}  // namespace

void spread_amoeba(Frame& frame, Spot at) {
  AmoebaState& amoeba = frame.state.amoeba;
  const AmoebaRules& rules = frame.settings.amoeba;
  if (frame.scan_broken && frame.settings.magic_wall.breaks_scan && !frame.amoeba_has_room) {
    frame.board.write(at, rules.smothered);
    return;
  }
  ++frame.amoeba_cells;
  if (amoeba == AmoebaState::overgrown || amoeba == AmoebaState::smothered) {
    frame.board.write(at, amoeba == AmoebaState::overgrown ? rules.overgrown : rules.smothered);
    return;
  }
  if (!frame.amoeba_has_room && has_room(frame.board, at)) {
    frame.amoeba_has_room = true;
    amoeba = AmoebaState::growing;
  }
  if (amoeba == AmoebaState::growing) {
    try_to_spread(frame, at);
  }
}

void judge_amoeba(Frame& frame) {
  AmoebaState& amoeba = frame.state.amoeba;
  if (amoeba == AmoebaState::growing && !frame.amoeba_has_room) {
    amoeba = AmoebaState::smothered;
  } else if (amoeba == AmoebaState::growing &&
             frame.amoeba_cells >= frame.settings.amoeba.threshold) {
    amoeba = AmoebaState::overgrown;
  }
  if (frame.state.magic_wall == MagicWallState::milling &&
      frame.settings.magic_wall.smothers_amoeba) {
    amoeba = AmoebaState::smothered;
  }
}

void grow_wall(Frame& frame, Spot at) {
  const Element wall = frame.board.element(at);
  const auto grow_towards = [&](Direction way) {
    const Spot next = frame.board.beside(at, way);
    const bool room = frame.board.is_empty(next);
    if (room) {
      grow(frame, at, next, wall);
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
    if (!frame.board.is_fresh(next) && as_food(frame.board.element(next)) == as_food(acid.food)) {
      overwrite(frame, next, Element::acid, {Thing::acid, frame.state.place_of(at)});
      frame.tell(EventKind::grew, Element::acid, next, at);
    }
  }
}

}  // namespace rockfall::classic
