#include "generator/checks.hpp"

#include <algorithm>
#include <vector>

#include "generator/common/reach.hpp"

namespace rockfall::generator {
namespace {

// Turns to steel every cell that a firefly could fly to, the miner's included.
Cells with_pockets_sealed(Cells cells) {
  std::vector<Point> pending;
  for (const Point at : cells.points()) {
    if (is_firefly(cells[at])) {
      pending.push_back(at);
    }
  }
  while (!pending.empty()) {
    const Point at = pending.back();
    pending.pop_back();
    cells[at] = Cell::steel;
    for (const Direction way : straight_directions) {
      const Cell next = cell_at(cells, at + way);
      if (next == Cell::space || next == Cell::miner) {
        pending.push_back(at + way);
      }
    }
  }
  return cells;
}

}  // namespace

bool start_is_safe(const Cells& cells) {
  const std::optional<Point> miner = find_cell(with_pockets_sealed(cells), Cell::miner);
  return miner && !is_round(cell_at(cells, *miner + Direction::up));
}

bool fireflies_are_in_the_way(const Cells& cells, int quota) {
  const auto met = std::ranges::count_if(reach_of(cells).points,
                                         [&](Point at) { return is_firefly(cells[at]); });
  const Reach avoiding = reach_of(with_pockets_sealed(cells));
  return met == count_cells(cells, is_firefly) && (!avoiding.exit || avoiding.diamonds < quota);
}

}  // namespace rockfall::generator
