#include "generator/common/difficulty.hpp"

#include <algorithm>

namespace rockfall::generator {
namespace {

constexpr int ms_per_second = 1000;

// The count is capped, so that no arithmetic on a cave's number can overflow.
int caves_before(CaveNumber number) {
  return std::clamp(number, 1, hardest_cave) - 1;
}

// A number that goes evenly from its value in cave 1 to its value in the hardest cave.
struct Ramp {
  int first = 0;
  int hardest = 0;

  [[nodiscard]] int at(CaveNumber number) const {
    return first + ((hardest - first) * caves_before(number) / (hardest_cave - 1));
  }
};

}  // namespace

namespace dash {
namespace {

constexpr Size size{20, 18};
constexpr int first_quota = 6;
constexpr int greatest_quota = 14;
constexpr int first_tick_ms = 160;
constexpr int tick_ms_less_each_cave = 6;
constexpr int shortest_tick_ms = 100;
constexpr Ramp boulders{24, 60};
constexpr Ramp spare_diamonds{5, 4};
constexpr Ramp trapped_percent{5, 50};
constexpr int ms_per_move = 450;
constexpr Ramp spare_seconds{52, 20};
constexpr int shortest_clock = 50;
constexpr int longest_clock = 90;

int quota_of(CaveNumber number) {
  // Four more diamonds every five caves.
  return std::min(greatest_quota, first_quota + (4 * caves_before(number) / 5));
}

}  // namespace

Difficulty difficulty(CaveNumber number) {
  const int tick_ms = first_tick_ms - (tick_ms_less_each_cave * caves_before(number));
  return {.size = size,
          .tick_ms = std::max(shortest_tick_ms, tick_ms),
          .boulders = boulders.at(number),
          .diamonds = quota_of(number) + spare_diamonds.at(number),
          .fewest_diamonds = quota_of(number),
          .trapped_percent = trapped_percent.at(number)};
}

int quota(CaveNumber number, int /*reachable_diamonds*/) {
  return quota_of(number);
}

int seconds(CaveNumber number, int moves) {
  const int walk = moves * ms_per_move / ms_per_second;
  return std::clamp(walk + spare_seconds.at(number), shortest_clock, longest_clock);
}

}  // namespace dash

namespace cavern {
namespace {

constexpr Size first_size{28, 18};
constexpr Size greatest_size{40, 22};
constexpr Ramp tick_ms{150, 112};
constexpr Ramp boulders{26, 94};
constexpr Ramp diamonds{16, 45};
constexpr int diamonds_that_may_be_buried = 1;
constexpr Ramp quota_percent{64, 76};
constexpr Ramp fireflies{1, 5};
constexpr Ramp traps{0, 4};
constexpr Ramp trapped_percent{0, 60};
// A proof may take two thirds of the clock, which allows it a move every 300 ms.
constexpr int ms_per_move = 450;
constexpr Ramp spare_seconds{70, 32};

}  // namespace

Difficulty difficulty(CaveNumber number) {
  const int growth = caves_before(number);
  return {.size = {std::min(greatest_size.width, first_size.width + growth),
                   std::min(greatest_size.height, first_size.height + (growth / 3))},
          .tick_ms = tick_ms.at(number),
          .boulders = boulders.at(number),
          .diamonds = diamonds.at(number),
          .fewest_diamonds = diamonds.at(number) - diamonds_that_may_be_buried,
          .fireflies = number > 1 ? fireflies.at(number) : 0,
          .traps = traps.at(number),
          .trapped_percent = trapped_percent.at(number)};
}

int quota(CaveNumber number, int reachable_diamonds) {
  return reachable_diamonds * quota_percent.at(number) / 100;
}

int seconds(CaveNumber number, int moves) {
  return (moves * ms_per_move / ms_per_second) + spare_seconds.at(number);
}

}  // namespace cavern

}  // namespace rockfall::generator
