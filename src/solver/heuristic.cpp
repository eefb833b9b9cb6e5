#include "solver/heuristic.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/assert.hpp"

namespace rockfall::solver {
namespace {

Bits with_neighbours(Bits columns) {
  return shifted_left(columns) | columns | shifted_right(columns);
}

// Extends `columns` to left and right as far as the cells are `open`. The distance covered doubles
// in each round, so six rounds cross a whole row.
Bits spread(Bits columns, Bits open) {
  Bits leftwards = open;
  Bits rightwards = open;
  for (unsigned stride = 1; stride < greatest_side; stride *= 2) {
    columns |= (leftwards & (columns >> stride)) | (rightwards & (columns << stride));
    leftwards &= leftwards >> stride;
    rightwards &= rightwards << stride;
  }
  return columns;
}

}  // namespace

int Heuristic::estimate(const Model& model, const Board& board) {
  settled_ = board;
  for (int ticks = 0; ticks < tuning_.settling_ticks && settled_.restless != 0; ++ticks) {
    model.run_gravity(settled_);
  }
  map_ways(model);

  Area reached{};
  reached[board.miner.y + 1] = bit(board.miner.x);
  flood(reached);
  int diamonds_in_reach = 0;
  bool exit_in_reach = false;
  for (int row = 1; row <= height_; ++row) {
    diamonds_in_reach += std::popcount(reached[row] & diamonds_[row]);
    exit_in_reach = exit_in_reach || (reached[row] & doorsteps_[row]) != 0;
  }

  const int wanted = std::max(0, model.quota() - settled_.diamonds);
  const Area& goals = wanted > 0 ? diamonds_ : doorsteps_;
  const bool goal_in_reach = wanted > 0 ? diamonds_in_reach > 0 : exit_in_reach;
  return (goal_in_reach ? moves_to(goals) : straight_line_to(goals)) +
         (wanted * tuning_.cost_of_diamond) +
         (std::max(0, wanted - diamonds_in_reach) * tuning_.cost_of_buried_diamond) +
         (exit_in_reach ? 0 : tuning_.cost_of_buried_exit);
}

void Heuristic::map_ways(const Model& model) {
  height_ = model.size().height;
  Bits crushers = 0;
  for (int y = 0; y < height_; ++y) {
    const Row& row = settled_.rows[y];
    const Bits boulders = row.round & ~row.diamond;
    const Bits exits_above = y > 0 ? model.exits(y - 1) : 0;
    const Bits exits_below = y + 1 < height_ ? model.exits(y + 1) : 0;
    open_[y + 1] = ~(model.fixed(y) | boulders);
    push_left_[y + 1] = boulders & shifted_right(row.space);
    push_right_[y + 1] = boulders & shifted_left(row.space);
    descents_[y + 1] = careful_ ? ~crushers : ~Bits{0};
    diamonds_[y + 1] = row.diamond;
    doorsteps_[y + 1] = with_neighbours(model.exits(y)) | exits_above | exits_below;
    crushers = model.rules() == Rules::dash ? boulders : row.round;
  }
}

// The cells of a row that are in the area, or one move from it.
Bits Heuristic::entered(const Area& area, int row) const {
  const Bits here = area[row];
  const Bits walked = with_neighbours(here) | area[row + 1] | (area[row - 1] & descents_[row - 1]);
  return here | (walked & open_[row]) | (shifted_left(here) & push_left_[row]) |
         (shifted_right(here) & push_right_[row]);
}

void Heuristic::flood(Area& area) const {
  const Bits all_rows = ~Bits{0} >> static_cast<unsigned>(greatest_side - height_);
  for (Bits pending = all_rows; pending != 0;) {
    const int y = std::countr_zero(pending);
    pending ^= bit(y);
    if (const Bits grown = entered(area, y + 1); grown != area[y + 1]) {
      area[y + 1] = spread(grown, open_[y + 1]);
      pending |= with_neighbours(bit(y)) & all_rows;
    }
  }
}

// The length of the shortest walk to any of the goals, found by growing an area one move at a time.
int Heuristic::moves_to(const Area& goals) const {
  const int start = settled_.miner.y + 1;
  Area area{};
  area[start] = bit(settled_.miner.x);
  Bits met = area[start] & goals[start];
  int moves = 0;
  while (met == 0) {
    ++moves;
    ROCKFALL_SLOW_ASSERT(moves <= greatest_side * greatest_side);  // A goal must be in reach.
    const int top = std::max(1, start - moves);
    const int bottom = std::min(height_, start + moves);
    // A row is stored only after the row below has read its old value. Otherwise the area would
    // grow downwards by more than one move in a round.
    Bits grown = entered(area, top);
    for (int row = top; row <= bottom; ++row) {
      const Bits next = row < bottom ? entered(area, row + 1) : 0;
      met |= grown & goals[row];
      area[row] = std::exchange(grown, next);
    }
  }
  return moves;
}

int Heuristic::straight_line_to(const Area& goals) const {
  int nearest = greatest_side;
  for (int y = 0; y < height_; ++y) {
    for (Bits columns = goals[y + 1]; columns != 0; columns &= columns - 1) {
      nearest = std::min(nearest, distance(settled_.miner, {std::countr_zero(columns), y}));
    }
  }
  return nearest;
}

}  // namespace rockfall::solver
