// Bubbles, which files call bladders. One counts through eight stages for each cell that it rises.
#include <algorithm>
#include "classic/families.hpp"
#include "classic/rocks.hpp"

namespace rockfall::classic {
namespace {

bool touches_what_bursts_it(const Frame& frame, Spot at, const Fall& fall) {
  return std::ranges::any_of(
      std::array{fall.over, fall.sides[0], fall.sides[1]}, [&](Direction way) {
        return frame.board.is_like(frame.board.beside(at, way), frame.settings.bubble_trigger);
      });
}

// Only the last stage moves.
void strive_towards(Frame& frame, Spot at, Spot to, Element arriving) {
  if (frame.board.holds(at, Element::bubble_8)) {
    frame.move(at, to, arriving);
  } else {
    frame.move_on(at);
  }
}

}  // namespace

void rise(Frame& frame, Spot at) {
  Board& board = frame.board;
  const Fall fall = frame.loose_fall();
  const Spot over = board.beside(at, fall.over);
  if (board.holds(at, Element::bubble)) {
    frame.move_on(at);
  } else if (touches_what_bursts_it(frame, at, fall)) {
    board.write(at, Element::new_clock_1);
    frame.tell(EventKind::cracked, Element::bubble, at, at);
  } else if (board.is_empty(over)) {
    strive_towards(frame, at, over, Element::bubble_1);
  } else if (!board.has(over, trait::brick) || !board.has(over, face_towards(fall.over))) {
    board.write(at, Element::bubble_1);
  } else if (const std::optional<Spot> side = way_round(board, at, over, fall.sides)) {
    strive_towards(frame, at, *side, Element::bubble_8);
  }
}

void blow_bubble(Frame& frame, Spot at) {
  if (const Spot over = frame.board.beside(at, frame.loose_fall().over);
      frame.board.is_empty(over)) {
    frame.grow(at, over, Element::bubble);
    frame.move_on(at);
  }
}

std::optional<Spot> way_for_pushed_bubble(const Frame& frame, Spot at, Direction way) {
  const Fall fall = frame.loose_fall();
  if (!is_straight(way) || way == fall.over) {
    return std::nullopt;
  }
  const std::array ways = way == fall.under ? std::array{way, fall.sides[0], fall.sides[1]}
                                            : std::array{way, fall.under, fall.over};
  for (const Direction escape : ways) {
    if (const Spot to = frame.board.beside(at, escape); frame.board.is_empty(to)) {
      return to;
    }
  }
  return std::nullopt;
}

}  // namespace rockfall::classic
