#include "generator/cavern/themes.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <utility>

#include "generator/common/shuffle.hpp"

namespace rockfall::generator {
namespace {

using namespace pieces;

// The first round comes in this order, the most open caves first.
constexpr std::array<Theme, 8> themes{{
    {"strata", carve_strata, {island, firefly_run}, {avalanche, snare}, {2, 1}},
    {"vaults", carve_vaults, {island, strongroom}, {snare, hopper}, {2, 2}},
    {"shelves", carve_shelves, {anvil, firefly_run}, {avalanche, snare}, {3, 1}},
    {"geodes", carve_geodes, {geode, hive}, {avalanche, snare}, {2, 2}},
    {"shafts", carve_shafts, {well, hive}, {chimney, snare}, {1, 3}},
    {"honeycomb", carve_honeycomb, {hive, island}, {avalanche, snare}, {2, 1}},
    {"galleries", carve_galleries, {firefly_run, strongroom}, {hopper, snare}, {1, 2}},
    {"citadel", carve_citadel, {strongroom, well}, {hopper, snare}, {2, 2}},
}};
constexpr int round_length = themes.size();

using Order = std::array<int, round_length>;

Order shuffled_round(int round) {
  Order order{};
  std::iota(order.begin(), order.end(), 0);
  if (round > 0) {
    Random random(scramble(static_cast<std::uint64_t>(round)));
    shuffle(order, random);
  }
  return order;
}

}  // namespace

const Theme& theme_of(CaveNumber number) {
  const int caves_before = std::max(number, 1) - 1;
  const int round = caves_before / round_length;
  Order order = shuffled_round(round);
  // This never changes how a round ends, so no round depends on more than the one before.
  if (round > 0 && order.front() == shuffled_round(round - 1).back()) {
    std::swap(order[0], order[1]);
  }
  return themes[order[caves_before % round_length]];
}

}  // namespace rockfall::generator
