#include "generator/dash.hpp"

#include "generator/common/site.hpp"

namespace rockfall::generator {
namespace {

constexpr int walls = 6;
constexpr int hollows = 8;
constexpr int percent_of_walls_level = 65;

// The start is in a top corner, and the exit low down on the other side.
void place_start_and_exit(Site& site) {
  Random& random = site.random();
  Point start{random.between(2, 4), random.between(2, 4)};
  Point exit{site.right() - random.below(3), site.bottom() - random.below(4)};
  if (random.percent(50)) {
    start.x = site.right() + 1 - start.x;
    exit.x = site.right() + 1 - exit.x;
  }
  site.put(start, Cell::miner);
  site.reserve_around(start);
  site.put(exit, Cell::exit);
  site.reserve_around(exit);
}

void scatter_walls_and_hollows(Site& site) {
  Random& random = site.random();
  for (int i = 0; i < hollows; ++i) {
    const Size size{random.between(1, 3), random.between(1, 2)};
    site.fill(site.random_point(), size, Cell::space);
  }
  for (int i = 0; i < walls; ++i) {
    const int length = random.between(3, 5);
    const Size size = random.percent(percent_of_walls_level) ? Size{length, 1} : Size{1, length};
    site.fill(site.random_point(), size, Cell::wall);
  }
}

// Most of a Dash cave is always free dirt, so this soon finds some.
Point random_dirt(Site& site) {
  Point at = site.random_point();
  while (!site.is_free_dirt(at)) {
    at = site.random_point();
  }
  return at;
}

void scatter_diamonds(Site& site, const Difficulty& difficulty) {
  for (int i = 0; i < difficulty.diamonds; ++i) {
    const Point at = random_dirt(site);
    site.put(at, Cell::diamond);
    Point above = at + Direction::up;
    for (int height = 0; height < 2; ++height, above = above + Direction::up) {
      if (!site.is_free_dirt(above) || !site.random().percent(difficulty.trapped_percent)) {
        break;
      }
      site.put(above, Cell::boulder);
    }
  }
}

}  // namespace

Cells lay_out_dash(const Difficulty& difficulty, Random random) {
  Site site(difficulty.size, random);
  place_start_and_exit(site);
  scatter_walls_and_hollows(site);
  scatter_diamonds(site, difficulty);
  for (int placed = count_cells(site.cells(), is_boulder); placed < difficulty.boulders; ++placed) {
    site.put(random_dirt(site), Cell::boulder);
  }
  return site.cells();
}

}  // namespace rockfall::generator
