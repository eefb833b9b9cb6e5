#include "classic/flies.hpp"

#include "classic/blasts.hpp"

namespace rockfall::classic {
namespace {

// A reversed fly prefers the other turn, and travels backwards.
constexpr Steering steering_of(Element fly, bool reversed) {
  const Tile look = facts_of(fly).look;
  const bool prefers_left = has_trait(fly, trait::turns_right) == reversed;
  const Direction preferred = prefers_left ? turned_left(look.facing) : turned_right(look.facing);
  const Direction first = has_trait(fly, trait::goes_straight) ? look.facing : preferred;
  return {.preferred = reversed ? opposite(first) : first,
          .ahead = reversed ? opposite(look.facing) : look.facing,
          .turned = facing(fly, first),
          .blocked = facing(fly, opposite(preferred))};
}

// Hurts any doll that it finds.
bool smells_bait(Frame& frame, Spot at) {
  bool found = false;
  for (const Direction way : straight_directions) {
    if (const Spot next = frame.board.beside(at, way); frame.board.has(next, trait::bait)) {
      found = true;
      if (frame.board.holds(next, Element::doll)) {
        hurt_doll(frame, next);
      }
    }
  }
  return found;
}

}  // namespace

void steer(Frame& frame, Spot at) {
  Board& board = frame.board;
  const Element fly = board.element(at);
  const Flight next =
      steered(frame.state, {at, fly}, [&](Spot spot) { return board.is_empty(spot); });
  if (next.at == at) {
    board.write(at, next.fly);
  } else {
    frame.move(at, next.at, next.fly);
  }
}

constinit const std::array<std::array<Steering, 2>, element_count> steerings = [] {
  std::array<std::array<Steering, 2>, element_count> all{};
  for (const Element fly : all_elements) {
    if (steers(fly)) {
      all[static_cast<std::size_t>(fly)] = {steering_of(fly, false), steering_of(fly, true)};
    }
  }
  return all;
}();

void fly(Frame& frame, Spot at) {
  if (smells_bait(frame, at)) {
    detonate(frame, at);
  } else {
    steer(frame, at);
  }
}

}  // namespace rockfall::classic
