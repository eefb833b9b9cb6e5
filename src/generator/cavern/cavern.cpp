#include "generator/cavern/cavern.hpp"

#include <algorithm>

#include "generator/cavern/placing.hpp"
#include "generator/cavern/strewing.hpp"

namespace rockfall::generator {
namespace {

// With fewer lairs than this, the quota could be met without visiting any.
constexpr int lairs_that_block_the_quota = 2;
constexpr int percent_downhill = 70;
constexpr int percent_mirrored = 40;

template <std::size_t count>
Piece one_of(const std::array<Piece, count>& choices, Random& random) {
  return choices[random.below(static_cast<int>(count))];
}

Piece choose_exit(const Difficulty& difficulty, Random& random) {
  if (difficulty.fireflies == 0) {
    return pieces::porch;
  }
  if (difficulty.fireflies < lairs_that_block_the_quota || random.percent(50)) {
    return one_of(pieces::guarded_exits, random);
  }
  return random.percent(difficulty.trapped_percent) ? pieces::portcullis : pieces::porch;
}

// The start and the exit go in opposite corners, with the start on the left.
void place_start_and_exit(Site& site, const Difficulty& difficulty) {
  Random& random = site.random();
  const Piece exit = choose_exit(difficulty, random);
  const bool downhill = random.percent(percent_downhill);
  const int start_y = downhill ? 1 : site.bottom() + 1 - pieces::camp.size().height;
  const int exit_y = downhill ? site.bottom() + 1 - exit.size().height : 2;
  place_at(site, pieces::camp, {1, start_y});
  place_at(site, exit, {site.right() + 1 - exit.size().width, exit_y});
}

bool place_lairs(Site& site, const Theme& theme, int fireflies) {
  for (int placed = count_cells(site.cells(), is_firefly); placed < fireflies; ++placed) {
    if (!place_somewhere(site, one_of(theme.lairs, site.random()))) {
      return false;
    }
  }
  return true;
}

// A piece that finds no room in a crowded cave is left out.
void place_traps(Site& site, const Theme& theme, int traps) {
  for (int i = 0; i < traps; ++i) {
    place_somewhere(site, one_of(theme.traps, site.random()));
  }
}

Cells mirrored(Cells cells) {
  for (int y = 0; y < cells.height(); ++y) {
    const int row_start = y * cells.width();
    std::ranges::reverse(cells.values().subspan(row_start, cells.width()));
  }
  return cells;
}

}  // namespace

std::optional<Cells> lay_out_cavern(const Theme& theme, const Difficulty& difficulty,
                                    Random random) {
  Site site(difficulty.size, random);
  place_start_and_exit(site, difficulty);
  const Deposits deposits = theme.carve(site);
  if (!place_lairs(site, theme, difficulty.fireflies)) {
    return std::nullopt;
  }
  place_traps(site, theme, difficulty.traps);
  if (!strew(site, deposits, theme.rubble, difficulty)) {
    return std::nullopt;
  }
  return site.random().percent(percent_mirrored) ? mirrored(site.cells()) : site.cells();
}

}  // namespace rockfall::generator
