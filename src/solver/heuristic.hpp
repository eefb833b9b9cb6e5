// Guesses how far a board is from a win. The guess decides only which position the search tries
// next, so a bad one costs time but never makes an answer wrong.
#pragma once

#include <array>

#include "solver/board.hpp"
#include "solver/tuning.hpp"

namespace rockfall::solver {

class Heuristic {
 public:
  // A careful miner never steps down from beneath something that would crush it.
  Heuristic(const Tuning& tuning, bool careful) : tuning_(tuning), careful_(careful) {}

  // The walk to the nearest goal, in moves, plus the costs in the tuning for what is still to do.
  int estimate(const Model& model, const Board& board);

 private:
  // A set of cells, as the columns of each row. There is an empty row at each end, so that every
  // row has two neighbours, and row y of the cave is at index y + 1.
  using Area = std::array<Bits, greatest_side + 2>;

  void map_ways(const Model& model);
  [[nodiscard]] Bits entered(const Area& area, int row) const;
  void flood(Area& area) const;
  [[nodiscard]] int moves_to(const Area& goals) const;
  [[nodiscard]] int straight_line_to(const Area& goals) const;

  Tuning tuning_;
  bool careful_;
  int height_ = 0;
  Board settled_;  // The board as it will be once the rocks have landed.
  Area open_{};
  // The boulders that have room to be pushed each way.
  Area push_left_{};
  Area push_right_{};
  Area descents_{};  // The cells that may be left downwards.
  Area diamonds_{};
  Area doorsteps_{};  // The cells beside the exit.
};

}  // namespace rockfall::solver
