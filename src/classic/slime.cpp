#include "classic/slime.hpp"

#include <array>
#include <span>

namespace rockfall::classic {
namespace {

constexpr std::array<Passage, 2> always_sinking{
    {{Element::waiting_boulder, Element::waiting_boulder},
     {Element::chasing_boulder, Element::chasing_boulder}}};
constexpr std::array<Passage, 3> always_rising{
    {{Element::bubble, Element::bubble_1},
     {Element::flying_boulder, Element::rising_boulder},
     {Element::flying_diamond, Element::rising_diamond}}};

bool slime_opens(State& state) {
  const SlimeRules& slime = state.settings.slime;
  return slime.patterned ? (state.c64_random.next() & slime.mask) == 0
                         : state.random.chance(slime.chance);
}

// Returns whether any of the passages took what lies behind the slime.
bool let_through(Frame& frame, Spot slime, Direction way, std::span<const Passage> passages) {
  Board& board = frame.board;
  const Spot from = board.beside(slime, opposite(way));
  for (const Passage passage : passages) {
    if (board.piece(from) == passage.in) {
      board.move(from, board.beside(slime, way), passage.out);
      frame.tell(EventKind::seeped, passage.out, board.beside(slime, way), slime);
      return true;
    }
  }
  return false;
}

}  // namespace

void seep(Frame& frame, Spot at) {
  const Board& board = frame.board;
  const Fall& fall = board.gravity();
  if (!slime_opens(frame.state)) {
    return;
  }
  if (board.is_empty(board.beside(at, fall.under))) {
    if (!let_through(frame, at, fall.under, frame.settings.slime.passages)) {
      let_through(frame, at, fall.under, always_sinking);
    }
  } else if (board.is_empty(board.beside(at, fall.over))) {
    let_through(frame, at, fall.over, always_rising);
  }
}

}  // namespace rockfall::classic
