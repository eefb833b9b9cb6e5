#include "generator/common/difficulty.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include "generator/common/reach.hpp"
#include "generator/series.hpp"

namespace rockfall::generator {
namespace {

using test::count_of;
using test::series;

constexpr int careful_move_ms = 300;

int walk_ms(const Cave& cave) {
  return route_length(cave.cells, cave.quota) * careful_move_ms;
}

int spare_ms(const Cave& cave) {
  return (cave.seconds * 1000) - walk_ms(cave);
}

TEST(Difficulty, DashFollowsItsTable) {
  constexpr std::array quotas{6, 6, 7, 8, 9, 10, 10, 11, 12, 13, 14};
  constexpr std::array ticks{160, 154, 148, 142, 136, 130, 124, 118, 112, 106, 100};
  for (std::size_t i = 0; i < series(Mode::dash).size(); ++i) {
    const Cave& cave = series(Mode::dash)[i];
    SCOPED_TRACE(cave.name);
    const std::size_t row = std::min(i, quotas.size() - 1);
    EXPECT_EQ(cave.cells.size(), (Size{20, 18}));
    EXPECT_EQ(cave.quota, quotas[row]);
    EXPECT_EQ(cave.tick_ms, ticks[row]);
    EXPECT_GE(cave.seconds, 50);
    EXPECT_LE(cave.seconds, 90);
    EXPECT_EQ(count_of(map_of(cave.cells), "QoOq"), 0);
  }
}

TEST(Difficulty, OfEquallyHardCavesTheLongerWalkHasTheLongerClock) {
  for (const Mode mode : arcade_modes) {
    const std::vector<Cave> late(series(mode).begin() + hardest_cave, series(mode).end());
    const auto [shortest, longest] = std::ranges::minmax(late, {}, walk_ms);
    EXPECT_GT(longest.seconds, shortest.seconds + 15);
  }
}

TEST(Difficulty, ACarefulWalkFitsInTwoThirdsOfTheClock) {
  for (const Mode mode : arcade_modes) {
    for (const Cave& cave : series(mode)) {
      EXPECT_LT(walk_ms(cave), cave.seconds * 1000 * 2 / 3) << cave.name;
    }
  }
}

TEST(Difficulty, BouldersQuotaAndTickRateRiseFromCaveToCave) {
  for (const Mode mode : arcade_modes) {
    const std::vector<Cave>& caves = series(mode);
    for (int i = 1; i < hardest_cave; ++i) {
      SCOPED_TRACE(caves[i].name);
      EXPECT_GT(count_cells(caves[i].cells, is_boulder),
                count_cells(caves[i - 1].cells, is_boulder));
      EXPECT_GE(caves[i].quota, caves[i - 1].quota);
      EXPECT_LE(caves[i].tick_ms, caves[i - 1].tick_ms);
    }
    EXPECT_GT(caves[hardest_cave].quota, 2 * caves[0].quota);
    EXPECT_LT(caves[hardest_cave].tick_ms, caves[0].tick_ms - 30);
  }
}

TEST(Difficulty, SpareTimeShrinksFromEachFiveCavesToTheNext) {
  constexpr int group = 5;
  for (const Mode mode : arcade_modes) {
    std::array<int, hardest_cave / group> spare{};
    for (int i = 0; i < hardest_cave; ++i) {
      spare[i / group] += spare_ms(series(mode)[i]);
    }
    for (std::size_t i = 1; i < spare.size(); ++i) {
      EXPECT_LT(spare[i], spare[i - 1]) << title_of(mode);
    }
  }
}

TEST(Difficulty, RockfallCavesGrow) {
  const std::vector<Cave>& caves = series(Mode::rockfall);
  EXPECT_EQ(caves.front().cells.size(), (Size{28, 18}));
  EXPECT_EQ(caves.back().cells.size(), (Size{40, 22}));
  EXPECT_TRUE(
      std::ranges::is_sorted(caves, {}, [](const Cave& cave) { return cave.cells.size().area(); }));
}

}  // namespace
}  // namespace rockfall::generator
