#include "generator/cavern/strewing.hpp"

#include "generator/common/reach.hpp"
#include "generator/common/shuffle.hpp"

namespace rockfall::generator {
namespace {

constexpr int clumps_tried = 2000;

// What is still to be put into the cave.
struct RocksLeft {
  int diamonds = 0;
  int boulders = 0;
};

bool can_hold_rock(const Site& site, Point at) {
  return site.is_free_dirt(at) && site.cells()[at + Direction::down] != Cell::space;
}

// Puts one of the remaining rocks there, if there is one and the place can hold it.
bool take_from(int& remaining, Site& site, Point at, Cell rock) {
  if (remaining <= 0 || !can_hold_rock(site, at)) {
    return false;
  }
  site.put(at, rock);
  --remaining;
  return true;
}

void lay_seam(Site& site, const Patch& seam, int trapped_percent, RocksLeft& rocks_left) {
  Patch laid;
  for (const Point at : seam) {
    if (take_from(rocks_left.diamonds, site, at, Cell::diamond)) {
      laid.push_back(at);
    }
  }
  const bool loaded = site.random().percent(trapped_percent);
  for (const Point at : laid) {
    // A diamond that carries a boulder can only be taken from the side.
    site.reserve(at + Direction::left);
    site.reserve(at + Direction::right);
    if (loaded) {
      take_from(rocks_left.boulders, site, at + Direction::up, Cell::boulder);
    }
    site.reserve(at + Direction::up);
  }
}

// Clumps stand apart from walls and from each other at first, so that they close no passage. Once
// such places run short, they go wherever there is dirt.
void scatter_rubble(Site& site, Size clump, RocksLeft& rocks_left) {
  for (int i = 0; i < clumps_tried && rocks_left.boulders > 0; ++i) {
    const Point corner = site.random_point();
    const int margin = i < clumps_tried / 2 ? 1 : 0;
    bool fits = true;
    for (const Point offset : Points({clump.width + (2 * margin), clump.height + (2 * margin)})) {
      fits = fits && cell_at(site.cells(), corner + offset - Point{margin, margin}) == Cell::dirt;
    }
    for (const Point offset : Points(fits ? clump : Size{})) {
      take_from(rocks_left.boulders, site, corner + offset, Cell::boulder);
    }
  }
}

// Makes up for seams that were cut short or walled in.
void scatter_diamonds(Site& site, int wanted) {
  Reach reach = reach_of(site.cells());
  int missing = wanted - reach.diamonds;
  shuffle(reach.points, site.random());
  for (const Point at : reach.points) {
    if (cell_at(site.cells(), at + Direction::up) != Cell::boulder) {
      take_from(missing, site, at, Cell::diamond);
    }
  }
}

}  // namespace

bool strew(Site& site, Deposits deposits, Size rubble, const Difficulty& difficulty) {
  Random& random = site.random();
  const int diamonds = random.between(difficulty.fewest_diamonds, difficulty.diamonds);
  RocksLeft rocks_left{.diamonds = diamonds - count_cells(site.cells(), is_diamond),
                       .boulders = difficulty.boulders - count_cells(site.cells(), is_boulder)};
  shuffle(deposits.seams, random);
  for (const Patch& seam : deposits.seams) {
    lay_seam(site, seam, difficulty.trapped_percent, rocks_left);
  }
  shuffle(deposits.heaps, random);
  for (const Patch& heap : deposits.heaps) {
    for (const Point at : heap) {
      take_from(rocks_left.boulders, site, at, Cell::boulder);
    }
  }
  scatter_rubble(site, rubble, rocks_left);
  scatter_diamonds(site, diamonds);
  return rocks_left.boulders == 0;
}

}  // namespace rockfall::generator
