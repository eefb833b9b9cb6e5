#include "classic/rocks.hpp"

#include "classic/blasts.hpp"
#include "classic/miner.hpp"

namespace rockfall::classic {
namespace {

Fall fall_of(const Board& board, Element rock) {
  return has_trait(rock, trait::flying) ? Fall::towards(board.gravity().over) : board.gravity();
}

// Returns whether the doll had anything to do with the rock.
bool land_on_doll(Frame& frame, Spot at, Spot doll) {
  const DollRules& rules = frame.settings.dolls;
  if (rules.crushable && frame.board.has(at, trait::crushes)) {
    crush_doll(frame, doll);
  } else if (rules.catch_diamonds && frame.board.has(at, trait::precious)) {
    collect_diamonds(frame, 1, doll, at);
    frame.board.write(at, Element::space);
  } else {
    return false;
  }
  return true;
}

void stop(Frame& frame, Spot at) {
  const Element rock = frame.board.element(at);
  frame.board.write(at, other_form_of(rock, frame.settings));
  frame.tell(EventKind::landed, rock, at, at);
}

// Returns whether what lies under the rock was anything more than an obstacle.
bool strike(Frame& frame, Spot at, Direction way) {
  Board& board = frame.board;
  const Element rock = board.element(at);
  const Spot under = board.beside(at, way);
  const Element struck = board.seen(under);
  if (struck == Element::doll) {
    return land_on_doll(frame, at, under);
  }
  if ((struck == Element::nut || struck == Element::falling_nut) &&
      has_trait(rock, trait::crushes)) {
    stop(frame, at);
    board.write(under, frame.settings.cracked_nut);
    frame.tell(EventKind::cracked, Element::nut, under, at);
  } else if (const auto product =
                 struck == Element::magic_wall ? milled_from(rock, frame.settings) : std::nullopt) {
    hit_magic_wall(frame, at, way, *product);
  } else if (has_trait(struck, trait::fragile) && has_trait(rock, trait::strikes)) {
    blow_up(frame, under, frame.killer_at(is_miner(struck) ? at : under));
  } else {
    return false;
  }
  return true;
}

}  // namespace

Element other_form_of(Element rock, const Settings& settings) {
  switch (rock) {
    case Element::boulder:
      return settings.boulder.moving;
    case Element::falling_boulder:
      return settings.boulder.stopped;
    case Element::diamond:
      return settings.diamond.moving;
    case Element::falling_diamond:
      return settings.diamond.stopped;
    default:
      return facts_of(rock).next;
  }
}

std::optional<Element> milled_from(Element rock, const Settings& settings) {
  switch (rock) {
    case Element::falling_boulder:
      return settings.boulder.milled;
    case Element::falling_diamond:
      return settings.diamond.milled;
    case Element::falling_nut:
      return settings.milled.nut;
    case Element::falling_mega_boulder:
      return settings.milled.mega_boulder;
    case Element::rising_boulder:
      return settings.milled.flying_boulder;
    case Element::rising_diamond:
      return settings.milled.flying_diamond;
    default:
      return std::nullopt;
  }
}

void hit_magic_wall(Frame& frame, Spot at, Direction way, Element product) {
  State& state = frame.state;
  frame.scan_broken = frame.scan_broken || state.amoeba.state == AmoebaState::growing;
  if (state.magic_wall == MagicWallState::idle) {
    state.magic_wall = MagicWallState::milling;
  }
  const Spot wall = frame.board.beside(at, way);
  const Spot beyond = frame.board.beside(wall, way);
  if (state.magic_wall == MagicWallState::milling && frame.board.is_empty(beyond)) {
    frame.board.write(beyond, product);
    frame.tell(EventKind::milled, product, beyond, wall);
  }
  frame.board.write(at, Element::space);
}

void rest(Frame& frame, Spot at) {
  if (frame.state.gravity.suspended) {
    return;
  }
  Board& board = frame.board;
  const Element rock = board.element(at);
  const Fall fall = fall_of(board, rock);
  if (const std::optional<Spot> to = way_down(board, at, fall)) {
    frame.move(at, *to, other_form_of(rock, frame.settings));
  } else if (!has_trait(rock, trait::flying) && !board.is_fresh(board.beside(at, fall.under))) {
    board.put_to_sleep(at);  // What is fresh may turn out to be round.
  }
}

void fall(Frame& frame, Spot at) {
  const Board& board = frame.board;
  const Element rock = board.element(at);
  const Fall fall = fall_of(board, rock);
  if (frame.state.gravity.suspended ||
      (!board.is_empty(board.beside(at, fall.under)) && strike(frame, at, fall.under))) {
    return;
  }
  if (const std::optional<Spot> to = way_down(board, at, fall)) {
    frame.move(at, *to, rock);
  } else {
    stop(frame, at);
  }
}

}  // namespace rockfall::classic
