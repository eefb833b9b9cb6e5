// Works out all that may ever happen in each cell of a cave, so that what cannot happen is certain.
//
// The obvious way to see that a cave is lost is a flood fill from the miner, with boulders as
// walls. That is wrong: a boulder may be pushed, undermined or blown up, and a diamond that is out
// of reach may fall to the miner. It would tell a player to give up a cave that can still be won. A
// search is right, but to say `lost` it must try every position, and an open cave has far too many.
//
// The closure lies between the two. It keeps a few facts for each cell, such as "may be vacant" and
// "may hold a boulder", starting from the cave as it is. Each rule of the game adds facts: if a
// cell may hold a boulder and the one below may be vacant, then the lower may hold a boulder and
// the upper may be vacant. Facts are never removed, so before long no rule adds another, and the
// set is closed.
//
// This ignores time and death, and lets one boulder be in many places at once, so it allows much
// that could never happen. But it never leaves out anything that could. If it does not let the
// miner visit a cell, then no play does.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "cave/cell.hpp"

namespace rockfall::solver {

// What one cell may come to hold.
struct Possibilities {
  bool vacant = false;   // Space, or the miner.
  bool visited = false;  // The miner may stand here.
  bool boulder = false;
  bool falling_boulder = false;
  bool diamond = false;
  bool firefly = false;
  bool blasted = false;

  [[nodiscard]] bool round() const { return boulder || diamond; }
};

inline constexpr std::array ways_of_gravity{Direction::down, Direction::left, Direction::right};

class Closure {
 public:
  explicit Closure(const Cells& cells);

  [[nodiscard]] Possibilities at(Point place) const { return possibilities_.value_or(place, {}); }
  // Whether a boulder or diamond at `from` may ever fall or roll that way.
  [[nodiscard]] bool may_move(Point from, Direction way) const;

 private:
  void allow(Point place, bool Possibilities::* fact);
  void follow_miner(const Cells& cells, Point from);
  void follow_gravity(Point from);
  void follow_firefly(const Cells& cells, Point from);

  Grid<Possibilities> possibilities_;
  // The cells to be looked at again, because a fact near them has been added.
  std::vector<Point> pending_;
  Grid<std::uint8_t> is_pending_;
};

}  // namespace rockfall::solver
