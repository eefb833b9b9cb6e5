// The maze command: a plan of squares is dug, and then painted at the maze's scale.
#include <algorithm>
#include <array>
#include <vector>

#include "base/assert.hpp"
#include "classic/start_grid_builder.hpp"

namespace rockfall::classic {
namespace {

enum class Square : std::uint8_t { shut, open };
using Plan = Grid<Square>;

bool is_open(const Plan& plan, Point at) {
  return plan.value_or(at, Square::shut) == Square::open;
}

// A square that is being dug from. These are kept in a list, since a maze is too deep to recurse.
struct Digging {
  Point at;
  std::array<bool, 4> tried{};  // Left, right, up, down.

  [[nodiscard]] bool done() const { return std::ranges::count(tried, false) == 0; }
};

// The draws here are part of the rules, even those that pick a way that was tried before.
Direction untried_way(Digging& digging, Twister& random, int sideways_percent) {
  constexpr std::array ways{Direction::left, Direction::right, Direction::up, Direction::down};
  constexpr int sideways = 0;
  constexpr int upright = 2;
  ROCKFALL_ASSERT(!digging.done());
  while (true) {
    int axis = random.pick(100) < sideways_percent ? sideways : upright;
    if (digging.tried[axis] && digging.tried[axis + 1]) {
      axis = upright - axis;
    }
    if (const int way = axis + random.pick(2); !digging.tried[way]) {
      digging.tried[way] = true;
      return ways[way];
    }
  }
}

void dig(Plan& plan, Twister& random, int sideways_percent) {
  std::vector<Digging> trail(1);
  plan[{0, 0}] = Square::open;
  while (!trail.empty()) {
    if (trail.back().done()) {
      trail.pop_back();
      continue;
    }
    const Direction way = untried_way(trail.back(), random, sideways_percent);
    const Point between = trail.back().at + way;
    if (const Point next = between + way; plan.contains(next) && !is_open(plan, next)) {
      plan[between] = plan[next] = Square::open;
      trail.push_back({next});
    }
  }
}

// Makes a braid maze, by opening one more wall of each square that has only one way out.
void open_dead_ends(Plan& plan, Twister& random) {
  for (const Point at : plan.points()) {
    if (at.x % 2 != 0 || at.y % 2 != 0) {
      continue;
    }
    std::array<Point, straight_directions.size()> shut;
    std::uint32_t shut_count = 0;
    int open = 0;
    for (const Direction way : straight_directions) {
      if (is_open(plan, at + way)) {
        ++open;
      } else if (plan.contains(at + way)) {
        shut[shut_count++] = at + way;
      }
    }
    if (open == 1 && shut_count > 0) {
      plan[shut[random.pick(shut_count)]] = Square::open;
    }
  }
}

// A unicursal maze: one path with no branches, which runs along both sides of every corridor.
Plan outline_of(const Plan& plan) {
  Plan outline({(2 * plan.width()) - 1, (2 * plan.height()) - 1});
  for (const Point at : plan.points()) {
    for (const Point step : Points(is_open(plan, at) ? Size{3, 3} : Size{})) {
      const Point outwards = step - Point{1, 1};
      const bool corner = outwards.x != 0 && outwards.y != 0;
      if (const Point square = at + at + step;
          outline.contains(square) && (corner || !is_open(plan, at + outwards))) {
        outline[square] = Square::open;
      }
    }
  }
  return outline;
}

Plan plan_for(const draw::Maze& maze, Size corridors, Twister& random) {
  const bool unicursal = maze.kind == draw::Maze::Kind::unicursal;
  const Size size = unicursal ? Size{corridors.width / 2 * 2, corridors.height / 2 * 2}
                              : Size{(2 * corridors.width) - 1, (2 * corridors.height) - 1};
  if (size.width < 1 || size.height < 1) {
    return {};
  }
  Plan plan(size);
  dig(plan, random, maze.sideways_percent);
  if (maze.kind == draw::Maze::Kind::braid) {
    open_dead_ends(plan, random);
  }
  return unicursal ? outline_of(plan) : plan;
}

}  // namespace

void paint_maze(StartGridBuilder& builder, const draw::Maze& maze) {
  const int wall = std::max(1, maze.wall_width);
  const int path = std::max(1, maze.path_width);
  const int pitch = wall + path;
  const Size size = maze.box.size();
  Twister random(builder.seed_for(maze.seed));
  const Plan plan =
      plan_for(maze, {(size.width + wall) / pitch, (size.height + wall) / pitch}, random);
  const auto square = [&](int cell) { return (cell / pitch * 2) + (cell % pitch < path ? 0 : 1); };
  for (const Point step : Points(size)) {
    const bool open = is_open(plan, {square(step.x), square(step.y)});
    builder.paint(maze.box.low + step, open ? maze.path : maze.wall);
  }
}

}  // namespace rockfall::classic
