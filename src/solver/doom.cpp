#include "solver/doom.hpp"

#include <algorithm>
#include <vector>

#include "solver/proof.hpp"

namespace rockfall::solver {
namespace {

// All that may ever happen in a cell, if timing were no obstacle and nothing killed. Each fact is
// an over-estimate, so whatever is missing from the closure is impossible.
struct Future {
  bool vacant = false;  // It may be space, or hold the miner.
  bool visited = false;
  bool boulder = false;
  bool falling_boulder = false;
  bool diamond = false;
  bool firefly = false;
  bool blasted = false;  // A firefly may blow up here.

  [[nodiscard]] bool round() const { return boulder || diamond; }
};

Future future_of(Cell cell) {
  return {.vacant = cell == Cell::space || cell == Cell::miner,
          .visited = cell == Cell::miner,
          .boulder = is_boulder(cell),
          .falling_boulder = cell == Cell::falling_boulder,
          .diamond = is_diamond(cell),
          .firefly = is_firefly(cell)};
}

bool is_permanent(Cell cell) {
  return cell == Cell::wall || cell == Cell::steel || cell == Cell::exit;
}

class Closure {
 public:
  explicit Closure(const Cells& cells)
      : cells_(cells), futures_(cells.size()), pending_here_(cells.size(), 1) {
    for (const Point at : cells.points()) {
      futures_[at] = future_of(cells[at]);
      pending_.push_back(at);
    }
    while (!pending_.empty()) {
      const Point at = pending_.back();
      pending_.pop_back();
      pending_here_[at] = 0;
      follow_miner(at);
      follow_gravity(at);
      follow_firefly(at);
    }
  }

  [[nodiscard]] Future at(Point place) const { return futures_.value_or(place, {}); }

  // A diamond only ever moves down or sideways, through cells that a diamond may be in.
  [[nodiscard]] Grid<std::uint8_t> sources_of_diamonds() const {
    Grid<std::uint8_t> source(cells_.size());
    std::vector<Point> found;
    const auto add = [&](Point place) {
      if (at(place).diamond && source[place] == 0) {
        source[place] = 1;
        found.push_back(place);
      }
    };
    for (const Point place : cells_.points()) {
      if (at(place).visited) {
        add(place);
      }
    }
    while (!found.empty()) {
      const Point to = found.back();
      found.pop_back();
      for (const Direction way : {Direction::down, Direction::left, Direction::right}) {
        if (const Point from = to + opposite(way); may_move(from, way)) {
          add(from);
        }
      }
    }
    return source;
  }

 private:
  // Of a round thing at `from`, under gravity.
  [[nodiscard]] bool may_move(Point from, Direction way) const {
    const Point below = from + Direction::down;
    return at(from + way).vacant &&
           (way == Direction::down || (at(below).round() && at(below + way).vacant));
  }

  void allow(Point place, bool Future::* fact) {
    if (futures_[place].*fact) {
      return;
    }
    futures_[place].*fact = true;
    // No rule looks further than a push does.
    for (int y = place.y - 1; y <= place.y + 1; ++y) {
      for (int x = place.x - 2; x <= place.x + 2; ++x) {
        if (pending_here_.value_or({x, y}, 1) == 0) {
          pending_here_[{x, y}] = 1;
          pending_.push_back({x, y});
        }
      }
    }
  }

  void follow_miner(Point from) {
    if (!at(from).visited) {
      return;
    }
    for (const Direction way : straight_directions) {
      const Point to = from + way;
      const bool pushes = is_sideways(way) && at(to).boulder && at(to + way).vacant;
      if (pushes) {
        allow(to + way, &Future::boulder);
      }
      if (pushes || at(to).vacant || at(to).diamond || cell_at(cells_, to) == Cell::dirt) {
        allow(to, &Future::visited);
        allow(to, &Future::vacant);
      }
    }
  }

  void follow_gravity(Point from) {
    const Future here = at(from);
    if (!here.round()) {
      return;
    }
    for (const Direction way : {Direction::down, Direction::left, Direction::right}) {
      if (!may_move(from, way)) {
        continue;
      }
      allow(from, &Future::vacant);
      if (here.boulder) {
        allow(from + way, &Future::boulder);
        allow(from + way, &Future::falling_boulder);
      }
      if (here.diamond) {
        allow(from + way, &Future::diamond);
      }
    }
  }

  void follow_firefly(Point from) {
    if (!at(from).firefly) {
      return;
    }
    for (const Direction way : straight_directions) {
      if (at(from + way).vacant) {
        allow(from, &Future::vacant);
        allow(from + way, &Future::firefly);
      }
    }
    if (at(from + Direction::up).falling_boulder) {
      allow(from, &Future::blasted);
      for (const Point square : Points({3, 3})) {
        if (const Point place = from + square - Point{1, 1};
            !is_permanent(cell_at(cells_, place))) {
          allow(place, &Future::diamond);
        }
      }
    }
  }

  const Cells& cells_;
  Grid<Future> futures_;
  Grid<std::uint8_t> pending_here_;
  std::vector<Point> pending_;
};

int most_diamonds(const Cells& cells, const Closure& closure) {
  constexpr int diamonds_in_a_blast = 9;
  const Grid<std::uint8_t> source = closure.sources_of_diamonds();
  int diamonds = 0;
  bool blasts = false;
  for (const Point at : cells.points()) {
    diamonds += is_diamond(cells[at]) && source[at] != 0 ? 1 : 0;
    blasts = blasts || closure.at(at).blasted;
  }
  return diamonds + (blasts ? diamonds_in_a_blast * count_cells(cells, is_firefly) : 0);
}

}  // namespace

Doom doom_of(const rules::State& state) {
  if (state.outcome != Outcome::playing) {
    return state.outcome == Outcome::won ? Doom::none : Doom::ended;
  }
  if (!find_cell(state.cells, Cell::exit)) {
    return Doom::no_exit;
  }
  const Closure closure(state.cells);
  std::optional<int> moves_to_exit;
  for (const Point at : state.cells.points()) {
    const auto visited = [&](Direction way) { return closure.at(at + way).visited; };
    if (state.cells[at] == Cell::exit && std::ranges::any_of(straight_directions, visited)) {
      const int moves = distance(state.miner, at);
      moves_to_exit = std::min(moves_to_exit.value_or(moves), moves);
    }
  }
  if (!moves_to_exit) {
    return Doom::exit_sealed;
  }
  if (state.diamonds + most_diamonds(state.cells, closure) < state.quota) {
    return Doom::too_few_diamonds;
  }
  const Steps soonest_win = state.steps + 1 + ((*moves_to_exit - 1) * fast_gap);
  return soonest_win > state.deadline ? Doom::out_of_time : Doom::none;
}

}  // namespace rockfall::solver
