// Shortest ways through a cave as it stands, found by breadth-first search.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "classic_solver/meter.hpp"
#include "classic_solver/roles.hpp"

namespace rockfall::classic_solver {

class Paths {
 public:
  // Where a search may go.
  struct Limits {
    RoleSet through = roles::walkable;
    Spot also = nowhere;   // One more cell, whatever it holds.
    bool careful = false;  // It digs out nothing that holds up a boulder.
  };

  Paths(const State& state, const Roles& roles, Meter& meter);

  // Visits cells in order of distance, and stops at the first for which `is_wanted(spot)` holds.
  template <typename IsWanted>
  Spot spread(const Board& board, Spot from, Limits limits, IsWanted is_wanted);

  // Finds a way with one corner at the most, if there is one. That is quicker than a search.
  bool find_straight(const Board& board, Spot from, Limits limits, Random& random,
                     std::vector<Direction>& moves) const;

  // The rest tell of the last search.
  [[nodiscard]] std::span<const Spot> reached() const { return std::span(queue_).first(count_); }
  [[nodiscard]] bool has_reached(Spot at) const { return marks_[at] >= base_; }
  [[nodiscard]] int distance_to(Spot at) const { return marks_[at] - base_; }
  // The moves to a cell that was reached, the last move first. They keep straight where they can,
  // and `random` chooses among the ways that are equally short.
  void trace(const Board& board, Spot to, Random& random, std::vector<Direction>& moves) const;

 private:
  void begin(Spot from);
  [[nodiscard]] bool holds_up_boulder(const Board& board, Spot at) const {
    return board.element(at) != Element::space &&
           (roles_.of(board.element(board.beside(at, board.gravity().over))) == Role::boulder ||
            board.holds(board.beside(at, board.gravity().under), Element::magic_wall));
  }

  const Roles& roles_;
  Meter& meter_;
  std::span<const Direction> ways_;
  // A cell's distance plus `base_`. Raising the base forgets a search without touching every cell.
  std::vector<std::int32_t> marks_;
  std::int32_t base_ = 1;
  std::vector<Spot> queue_;
  std::size_t count_ = 0;
};

template <typename IsWanted>
Spot Paths::spread(const Board& board, Spot from, Limits limits, IsWanted is_wanted) {
  begin(from);
  Spot found = nowhere;
  std::size_t count = 1;
  const std::int32_t base = base_;
  for (std::size_t index = 0; index < count; ++index) {
    const Spot at = queue_[index];
    if (is_wanted(at)) {
      found = at;
      break;
    }
    if (limits.careful && index > 0 && holds_up_boulder(board, at)) {
      marks_[at] = base - 1;
      continue;
    }
    const std::int32_t mark = marks_[at] + 1;
    for (const Direction way : ways_) {
      const Spot next = board.beside(at, way);
      if (marks_[next] < base - 1 &&
          (roles_.is(board.element(next), limits.through) || next == limits.also)) {
        marks_[next] = mark;
        queue_[count++] = next;
      }
    }
  }
  count_ = count;
  meter_.add_cells(4 * count);
  return found;
}

}  // namespace rockfall::classic_solver
