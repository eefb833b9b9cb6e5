#include "classic/rocks.hpp"

#include <algorithm>
#include <optional>

#include "classic/blasts.hpp"
#include "classic/miner.hpp"

namespace rockfall::classic {
namespace {

const RockRules& rules_for(const Frame& frame, Element rock) {
  const bool boulder = rock == Element::boulder || rock == Element::falling_boulder;
  return boulder ? frame.settings.boulder : frame.settings.diamond;
}

// Where a rock drops or rolls to, if it can.
std::optional<Spot> way_down(const Board& board, Spot at) {
  const Spot below = board.beside(at, Direction::down);
  if (board.is_empty(below)) {
    return below;
  }
  if (board.has(below, trait::rounded)) {
    for (const Direction side : {Direction::left, Direction::right}) {
      if (board.is_empty(board.beside(at, side)) && board.is_empty(board.beside(below, side))) {
        return board.beside(at, side);
      }
    }
  }
  return std::nullopt;
}

void move_rock(Frame& frame, Spot from, Spot to, Element arriving) {
  frame.board.move(from, to, arriving);
  frame.tell(EventKind::moved, arriving, to, from);
}

void hit_magic_wall(Frame& frame, Spot at, Spot wall) {
  State& state = frame.state;
  frame.scan_broken = frame.scan_broken || state.amoeba == AmoebaState::growing;
  if (state.magic_wall == MagicWallState::idle) {
    state.magic_wall = MagicWallState::milling;
  }
  const Spot under = frame.board.beside(wall, Direction::down);
  if (state.magic_wall == MagicWallState::milling && frame.board.is_empty(under)) {
    const Element product = rules_for(frame, frame.board.element(at)).milled;
    frame.board.write(under, product);
    frame.tell(EventKind::milled, product, under, wall);
  }
  frame.board.write(at, Element::space);
}

bool slime_opens(State& state) {
  const SlimeRules& slime = state.settings.slime;
  return slime.patterned ? (state.c64_random.next() & slime.mask) == 0
                         : state.random.chance(slime.chance);
}

}  // namespace

void rest(Frame& frame, Spot at) {
  Board& board = frame.board;
  if (const std::optional<Spot> to = way_down(board, at)) {
    move_rock(frame, at, *to, rules_for(frame, board.element(at)).moving);
  } else if (!board.is_fresh(board.beside(at, Direction::down))) {
    board.put_to_sleep(at);  // What is fresh may turn out to be round.
  }
}

void fall(Frame& frame, Spot at) {
  Board& board = frame.board;
  const Element rock = board.element(at);
  const Spot below = board.beside(at, Direction::down);
  const bool on_doll = board.holds(below, Element::doll);
  if (on_doll && rock == Element::falling_boulder && frame.settings.dolls.crushable) {
    crush_doll(frame, below);
  } else if (on_doll && rock == Element::falling_diamond && frame.settings.dolls.catch_diamonds) {
    collect_diamond(frame, below, at);
    board.write(at, Element::space);
  } else if (board.holds(below, Element::magic_wall)) {
    hit_magic_wall(frame, at, below);
  } else if (board.has(below, trait::fragile)) {
    const bool on_miner = is_miner(board.element(below));
    const Spot culprit = on_miner ? at : below;
    blow_up(frame, below,
            {facts_of(board.element(culprit)).look.thing, frame.state.place_of(culprit)});
  } else if (const std::optional<Spot> to = way_down(board, at)) {
    move_rock(frame, at, *to, rock);
  } else {
    board.write(at, rules_for(frame, rock).stopped);
    frame.tell(EventKind::landed, rock, at, at);
  }
}

void seep(Frame& frame, Spot at) {
  Board& board = frame.board;
  const Spot above = board.beside(at, Direction::up);
  const Spot below = board.beside(at, Direction::down);
  if (!slime_opens(frame.state) || !board.is_empty(below)) {
    return;
  }
  const auto& passages = frame.settings.slime.passages;
  const auto passage = std::ranges::find_if(
      passages, [&](Passage candidate) { return board.holds(above, candidate.in); });
  if (passage != passages.end()) {
    board.move(above, below, passage->out);
    frame.tell(EventKind::seeped, passage->out, below, at);
  }
}

}  // namespace rockfall::classic
