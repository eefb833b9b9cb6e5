#include "generator/common/reach.hpp"

#include <cstddef>
#include <optional>

#include "base/assert.hpp"

namespace rockfall::generator {
namespace {

constexpr int not_reached = -1;

bool is_barrier(Cell cell) {
  return is_boulder(cell) || (is_fixed(cell) && cell != Cell::exit);
}

struct Search {
  std::vector<Point> points;  // The nearest first.
  Grid<int> moves;
};

// Searches breadth first. If there is a goal, it stops with the nearest such cell as its last
// point.
Search search(const Cells& cells, Point from, std::optional<Cell> goal) {
  Search found{.points = {from}, .moves = Grid<int>(cells.size(), not_reached)};
  found.moves[from] = 0;
  for (std::size_t next = 0; next < found.points.size(); ++next) {
    const Point at = found.points[next];
    if (cells[at] == Cell::exit) {
      continue;
    }
    for (const Direction way : straight_directions) {
      const Point to = at + way;
      if (is_barrier(cell_at(cells, to)) || found.moves[to] != not_reached) {
        continue;
      }
      found.moves[to] = found.moves[at] + 1;
      found.points.push_back(to);
      if (cells[to] == goal) {
        return found;
      }
    }
  }
  return found;
}

Point miner_in(const Cells& cells) {
  return find_cell(cells, Cell::miner).value_or(Point{});
}

}  // namespace

Reach reach_of(const Cells& cells) {
  Reach reach{.points = search(cells, miner_in(cells), std::nullopt).points};
  for (const Point at : reach.points) {
    reach.diamonds += is_diamond(cells[at]) ? 1 : 0;
    reach.exit = reach.exit || cells[at] == Cell::exit;
  }
  return reach;
}

int route_length(Cells cells, int quota) {
  Point at = miner_in(cells);
  int moves = 0;
  for (int collected = 0; collected <= quota; ++collected) {
    const Cell goal = collected < quota ? Cell::diamond : Cell::exit;
    const Search leg = search(cells, at, goal);
    at = leg.points.back();
    ROCKFALL_ASSERT(cells[at] == goal);
    moves += leg.moves[at];
    cells[at] = Cell::space;
  }
  return moves;
}

}  // namespace rockfall::generator
