// Measures how hard a stretch of dealt caves is.
#pragma once

#include "generator/generator.hpp"

namespace rockfall::survey {

// Each field counts caves.
struct Tally {
  int caves = 0;
  int hasty_wins = 0;
  int careful_wins = 0;
  int fireflies_met = 0;

  void add(const generator::Dealt& dealt);
};

// Whether the proof takes the miner to a cell that a firefly flies through during that game.
bool proof_meets_a_firefly(const generator::Dealt& dealt);

}  // namespace rockfall::survey
