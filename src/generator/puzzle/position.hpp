// The Rockfall rules as a patient player meets them: a move, and then all rocks come to rest.
#pragma once

#include <cstdint>

#include "generator/puzzle/squares.hpp"

namespace rockfall::generator::puzzle {

struct Position {
  Squares boulders = 0;
  Squares diamonds = 0;
  Squares dirt = 0;
  Squares miner = 0;
  // Three cells, one above another, in which a firefly is shut up. A boulder that is pushed in at
  // the top hits it at the bottom, whatever the timing. Empty once that has happened.
  Squares shaft = 0;
  int wanted = 0;  // Diamonds still to collect.

  bool operator==(const Position&) const = default;
  [[nodiscard]] Squares rocks() const { return boulders | diamonds; }
};

struct Layout {
  Squares walls = 0;
  Squares exit = 0;
  Position start;

  bool operator==(const Layout&) const = default;
};

// Play goes on after `plain` and `rolled`. The second means that a rock rolled.
enum class MoveResult : std::uint8_t { refused, won, plain, rolled };

Squares space_in(const Layout& layout, const Position& position);
// Where the miner could walk if nothing ever fell or was pushed.
Squares ground_in(const Layout& layout, const Position& position);
// Whether a rock would move if the miner were not there.
bool holds_a_rock(const Layout& layout, const Position& position);
// Where the miner can go without changing anything. While it holds a rock back, that is only the
// square where it stands.
Squares room_in(const Layout& layout, const Position& position);

// These refuse a move that is blocked or fatal, or after which the firefly's fate would depend on
// timing. A position that has been refused must be thrown away.
MoveResult come_to_rest(const Layout& layout, Position& position);
MoveResult play(const Layout& layout, Position& position, Direction way);

}  // namespace rockfall::generator::puzzle
