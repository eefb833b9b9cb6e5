// The central property, that a tick displaces anything by at most one cell, and the two faulty
// scans that break it.
#include <gtest/gtest.h>

#include <algorithm>

#include "base/random.hpp"
#include "pictures.hpp"
#include "rules/gravity.hpp"

namespace rockfall::test {
namespace {

using Scan = void (*)(rules::State&);

void real_tick(rules::State& state) {
  run_ticks(state, 1);
}

void scan_row(rules::State& state, int y, bool guarded) {
  std::vector<Point> hits;
  Events events;
  for (int x = 0; x < state.cells.width(); ++x) {
    if (is_round(state.cells[{x, y}])) {
      const Point now_at = rules::move_rock(state, {x, y}, hits, events);
      x = guarded ? std::max(x, now_at.x) : x;
    }
  }
}

void scan_from_the_top(rules::State& state) {
  for (int y = 0; y < state.cells.height(); ++y) {
    scan_row(state, y, true);
  }
}

void scan_without_moved_guard(rules::State& state) {
  for (int y = state.cells.height() - 1; y >= 0; --y) {
    scan_row(state, y, false);
  }
}

Map after(Scan scan, const Map& before) {
  rules::State state = state_of(before);
  scan(state);
  return picture_of(state);
}

// Exactly one boulder, so that it can be found again, and diamonds for it to roll off.
Map small_cave_with_one_boulder(Random& random) {
  constexpr std::string_view mix = "      ddd.w";
  const Size size{random.between(3, 8), random.between(3, 8)};
  Map map(size.height);
  for (const Point at : Points(size)) {
    map[at.y] += mix[random.below(static_cast<int>(mix.size()))];
  }
  const Point boulder{random.below(size.width), random.below(size.height)};
  map[boulder.y][boulder.x] = random.percent(50) ? 'r' : 'R';
  return map;
}

Point boulder_in(const Cells& cells) {
  const auto resting = find_cell(cells, Cell::boulder);
  return resting ? *resting : find_cell(cells, Cell::falling_boulder).value();
}

int largest_displacement_in_3000_caves(Scan scan) {
  Random random(1);
  int largest = 0;
  for (int cave = 0; cave < 3000; ++cave) {
    rules::State state = state_of(small_cave_with_one_boulder(random));
    const Point before = boulder_in(state.cells);
    scan(state);
    largest = std::max(largest, distance(before, boulder_in(state.cells)));
  }
  return largest;
}

TEST(Displacement, TheLargestInRandomCavesIsExactlyOne) {
  EXPECT_EQ(largest_displacement_in_3000_caves(real_tick), 1);
}

TEST(Displacement, TheSameCavesExposeBothFaultyScans) {
  EXPECT_GT(largest_displacement_in_3000_caves(scan_from_the_top), 1);
  EXPECT_GT(largest_displacement_in_3000_caves(scan_without_moved_guard), 1);
}

// clang-format off

TEST(Displacement, AScanFromTheTopDropsABoulderDownAWholeShaft) {
  EXPECT_EQ(after(scan_from_the_top, {"r",
                                      " ",
                                      " ",
                                      " "}),
                                 (Map{" ",
                                      " ",
                                      " ",
                                      "r"}));
}

TEST(Displacement, AScanWithNoMovedGuardGetsTheShaftRight) {
  EXPECT_EQ(after(scan_without_moved_guard, {"r",
                                             " ",
                                             " ",
                                             " "}),
                                        (Map{" ",
                                             "R",
                                             " ",
                                             " "}));
}

TEST(Displacement, AScanWithNoMovedGuardRollsABoulderAndDropsItToo) {
  EXPECT_EQ(after(scan_without_moved_guard, {"r ",
                                             "r "}),
                                        (Map{"  ",
                                             "rR"}));
}

// clang-format on

}  // namespace
}  // namespace rockfall::test
