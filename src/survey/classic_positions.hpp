// Mid-game positions of classic caves, the same on every machine, on which hints are measured.
#pragma once

#include <vector>

#include "format/cave_file.hpp"
#include "play/game.hpp"

namespace rockfall::survey {

inline constexpr int classic_positions_measured = 200;

struct ClassicPosition {
  play::Game game;
  play::KnownWin known;  // The cave's first replay, which a hint tries to rejoin.
};

// Takes positions from the caves whose first replay wins, each cave in turn. A player follows the
// replay for a random part of it, and then makes up to 30 moves of its own: towards the nearest
// diamond or the exit, with one in three at random, and with pauses. It takes back a move that ends
// the cave, but may well have spoiled it.
std::vector<ClassicPosition> sloppy_classic_positions(const std::vector<format::CaveEntry>& caves,
                                                      int count);

}  // namespace rockfall::survey
