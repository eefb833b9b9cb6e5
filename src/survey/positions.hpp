// Mid-game positions, the same on every machine, on which the solver is measured.
#pragma once

#include <vector>

#include "cave/command.hpp"
#include "cave/mode.hpp"
#include "rules/state.hpp"

namespace rockfall::survey {

inline constexpr int positions_measured = 1000;

struct Position {
  Cave cave;
  Moves moves;  // From the start of the cave.
  rules::State state;
};

// Takes ten positions from each cave, from cave 1 on. A player follows the proof for a random part
// of it, and then makes up to 30 moves of its own: the hasty bot's, with one in three at random. It
// stops short of ending the cave, but may well have spoiled it.
std::vector<Position> sloppy_positions(Mode mode, int count);

}  // namespace rockfall::survey
