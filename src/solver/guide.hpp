// Guesses how far a board is from a win. The search follows the guess, and never relies on it.
#pragma once

#include <array>

#include "solver/board.hpp"

namespace rockfall::solver {

class Guide {
 public:
  // A careful miner never steps down from beneath something that would crush it.
  explicit Guide(bool careful) : careful_(careful) {}

  // Roughly in moves.
  int estimate(const Model& model, const Board& board);

 private:
  // One set of columns a row. The first and last are empty, so cave row y is at y + 1.
  using Area = std::array<Bits, greatest_side + 2>;

  void map_ways(const Model& model);
  [[nodiscard]] Bits entered(const Area& area, int row) const;
  void flood(Area& area) const;
  [[nodiscard]] int moves_to(const Area& goals) const;
  [[nodiscard]] int straight_line_to(const Area& goals) const;

  bool careful_;
  int height_ = 0;
  Board settled_;  // The board as it will be once the rocks have landed.
  Area open_{};
  Area push_left_{};
  Area push_right_{};
  Area descents_{};  // The cells that may be left downwards.
  Area diamonds_{};
  Area doorsteps_{};  // The cells beside the exit.
};

}  // namespace rockfall::solver
