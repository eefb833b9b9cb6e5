// What holds for Rockfall caves alone.
#include <gtest/gtest.h>

#include <set>

#include "cave/limits.hpp"
#include "generator/cavern/themes.hpp"
#include "generator/common/difficulty.hpp"
#include "generator/common/reach.hpp"
#include "generator/series.hpp"

namespace rockfall::generator {
namespace {

using test::count_of;
using test::within_reach;

const std::vector<Cave>& caves() {
  return test::series(Mode::rockfall);
}

TEST(RockfallQuota, IsMostButNotAllOfTheReachableDiamonds) {
  for (const Cave& cave : caves()) {
    const int reachable = count_of(within_reach(map_of(cave.cells)), "d");
    EXPECT_GT(cave.quota, reachable / 2) << cave.name;
    EXPECT_LT(cave.quota, reachable) << cave.name;
  }
}

TEST(RockfallQuota, VariesWithTheReachableDiamondsAmongEquallyHardCaves) {
  std::set<int> quotas;
  for (CaveNumber number = hardest_cave; number <= test::caves_in_series; ++number) {
    const Cave& cave = caves()[number - 1];
    const int reachable = count_of(within_reach(map_of(cave.cells)), "d");
    EXPECT_EQ(cave.quota, cavern::quota(number, reachable)) << cave.name;
    quotas.insert(cave.quota);
  }
  EXPECT_GT(quotas.size(), 1U);
}

TEST(Cavern, TheFirstIsShortAndHasNoFirefly) {
  const Cave& first = caves().front();
  EXPECT_EQ(count_cells(first.cells, is_firefly), 0);
  EXPECT_LT(route_length(first.cells, first.quota), 100);
}

TEST(Cavern, FromTheSecondOnFirefliesAreInTheWay) {
  for (std::size_t i = 1; i < caves().size(); ++i) {
    const Cave& cave = caves()[i];
    SCOPED_TRACE(cave.name);
    const Map map = map_of(cave.cells);
    EXPECT_GT(count_of(map, "QoOq"), 0);
    EXPECT_EQ(count_of(within_reach(map), "QoOq"), count_of(map, "QoOq"));
    const Map avoiding = within_reach(test::without_pockets(map));
    EXPECT_TRUE(count_of(avoiding, "X") == 0 || count_of(avoiding, "d") < cave.quota);
  }
}

TEST(Cavern, EveryFireflyHasAWallOnItsLeftAndRoomAhead) {
  for (const Cave& cave : caves()) {
    for (const Point at : cave.cells.points()) {
      if (is_firefly(cave.cells[at])) {
        const Direction ahead = facing_of(cave.cells[at]);
        EXPECT_NE(cave.cells[at + turned_left(ahead)], Cell::space) << cave.name;
        EXPECT_EQ(cave.cells[at + ahead], Cell::space) << cave.name;
      }
    }
  }
}

TEST(Cavern, TheExitIsAJourneyAway) {
  for (const Cave& cave : caves()) {
    EXPECT_GT(route_length(cave.cells, 0), cave.cells.width()) << cave.name;
  }
}

TEST(Themes, NeighboursNeverShareOne) {
  constexpr int count = 2000;
  for (const CaveNumber first : {1, limits::cave_number - count}) {
    for (CaveNumber number = first; number < first + count; ++number) {
      EXPECT_NE(theme_of(number).name, theme_of(number + 1).name) << number;
    }
  }
}

TEST(Themes, EachRoundOfEightCavesShowsThemAllInANewOrder) {
  constexpr int rounds = 10;
  constexpr int round_length = 8;
  std::set<std::vector<std::string_view>> orders;
  for (int round = 0; round < rounds; ++round) {
    std::vector<std::string_view> order;
    for (int place = 1; place <= round_length; ++place) {
      order.push_back(theme_of((round * round_length) + place).name);
    }
    EXPECT_EQ(std::ssize(std::set(order.begin(), order.end())), round_length);
    orders.insert(order);
  }
  EXPECT_EQ(std::ssize(orders), rounds);
}

}  // namespace
}  // namespace rockfall::generator
