#include "generator/puzzle/to_cave.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "rules/engine.hpp"
#include "rules/gravity.hpp"
#include "solver/proof.hpp"

namespace rockfall::generator::puzzle {
namespace {

// Shorter than a held key's repeat, so that the miner cannot outrun a rock.
constexpr int tick_ms = 100;
constexpr Steps steps_in_a_tick = tick_ms * steps_per_second / 1000;

Cell cell_in(const Layout& layout, Squares where) {
  const Position& start = layout.start;
  const auto layers = std::to_array<std::pair<Squares, Cell>>(
      {{layout.walls, Cell::wall},
       {layout.exit, Cell::exit},
       {start.miner, Cell::miner},
       {start.boulders, Cell::boulder},
       {start.diamonds, Cell::diamond},
       {start.dirt, Cell::dirt},
       {start.shaft & ~above(start.shaft), Cell::firefly_up}});
  for (const auto& [layer, cell] : layers) {
    if ((layer & where) != 0) {
      return cell;
    }
  }
  return Cell::space;
}

// A push towards a firefly is made while it is at the bottom of its shaft, two ticks from the top.
bool may_move(const rules::State& state, Direction way) {
  const Point beyond = state.miner + way + way;
  return !is_boulder(state.cells[state.miner + way]) ||
         !(is_firefly(cell_at(state.cells, beyond)) ||
           is_firefly(cell_at(state.cells, beyond + Direction::down)));
}

}  // namespace

Cave cave_of(const Layout& layout, CaveNumber number) {
  // Rows and columns of nothing but wall are cut away.
  Point least{side, side};
  Point most;
  for (const Point at : Points({side, side})) {
    if ((layout.walls & square(at)) == 0) {
      least = {std::min(least.x, at.x), std::min(least.y, at.y)};
      most = {std::max(most.x, at.x), std::max(most.y, at.y)};
    }
  }
  const Size inside{most.x - least.x + 1, most.y - least.y + 1};
  Cells cells({inside.width + 2, inside.height + 2}, Cell::steel);
  for (const Point at : Points(inside)) {
    cells[at + Point{1, 1}] = cell_in(layout, square(at + least));
  }
  return {.name = std::string(title_of(Mode::puzzle)) + " " + std::to_string(number),
          .rules = Rules::rockfall,
          .cells = std::move(cells),
          .quota = layout.start.wanted,
          .seconds = puzzle_seconds,
          .tick_ms = tick_ms};
}

Moves moves_along(const Cave& cave, const std::vector<Edge>& path) {
  // A move that comes late can miss a tick, and the next can come early.
  constexpr Steps calm_before_a_move = steps_in_a_tick + solver::proof_jitter;
  // The longest time from the push to the blast.
  constexpr Steps longest_fuse = 6 * steps_in_a_tick;
  rules::State state = rules::start(cave);
  Moves moves;
  Events events;
  const auto advance = [&](Direction way) {
    moves.push_back({.direction = way});
    events.clear();
    rules::advance(state, moves.back(), events);
  };
  for (const Edge& edge : path) {
    Steps due = state.steps + solver::proof_gap;
    bool resting = false;
    while (!rules::has_halted(state) && (state.steps + 1 < due || !may_move(state, edge.way))) {
      resting = resting || rules::rocks_at_rest(state.cells);
      if (!resting) {
        due = std::max(due, state.steps + 2 + calm_before_a_move);
      }
      advance(Direction::none);
    }
    advance(edge.way);
    for (Steps fuse = (edge.ideas & idea::blast) != 0 ? longest_fuse : 0; fuse > 0; --fuse) {
      advance(Direction::none);
    }
  }
  return moves;
}

}  // namespace rockfall::generator::puzzle
