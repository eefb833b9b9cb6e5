#include "generator/series.hpp"

#include <string>

namespace rockfall::test {
namespace {

std::vector<generator::Dealt> deal_series(Mode mode) {
  std::vector<generator::Dealt> all;
  for (CaveNumber number = 1; number <= caves_in_series; ++number) {
    all.push_back(generator::generate({mode, number}));
  }
  return all;
}

std::vector<Cave> caves_of(Mode mode) {
  std::vector<Cave> caves;
  for (const generator::Dealt& dealt : deals(mode)) {
    caves.push_back(dealt.cave);
  }
  return caves;
}

bool is_one_of(char symbol, std::string_view symbols) {
  return symbols.find(symbol) != std::string_view::npos;
}

// Moves each `open` cell that joins `at` into `taken`, leaving steel. The border stops it.
void flood(Map& map, Point at, std::string_view open, Map& taken) {
  const char symbol = map[at.y][at.x];
  if (!is_one_of(symbol, open)) {
    return;
  }
  taken[at.y][at.x] = symbol;
  map[at.y][at.x] = 'W';
  if (symbol != 'X') {
    for (const Direction way : straight_directions) {
      flood(map, at + way, open, taken);
    }
  }
}

Map flood_from(Map& map, std::string_view sources, std::string_view open) {
  Map taken(map.size(), std::string(map.front().size(), ' '));
  for (std::size_t y = 0; y < map.size(); ++y) {
    for (std::size_t x = map[y].find_first_of(sources); x != std::string::npos;
         x = map[y].find_first_of(sources)) {
      flood(map, {static_cast<int>(x), static_cast<int>(y)}, open, taken);
    }
  }
  return taken;
}

}  // namespace

const std::vector<generator::Dealt>& deals(Mode mode) {
  static const std::vector<generator::Dealt> dash = deal_series(Mode::dash);
  static const std::vector<generator::Dealt> caverns = deal_series(Mode::rockfall);
  return mode == Mode::dash ? dash : caverns;
}

const std::vector<Cave>& series(Mode mode) {
  static const std::vector<Cave> dash = caves_of(Mode::dash);
  static const std::vector<Cave> caverns = caves_of(Mode::rockfall);
  return mode == Mode::dash ? dash : caverns;
}

int count_of(const Map& map, std::string_view symbols) {
  int count = 0;
  for (const std::string& row : map) {
    for (const char symbol : row) {
      count += is_one_of(symbol, symbols) ? 1 : 0;
    }
  }
  return count;
}

Map within_reach(const Map& map) {
  Map remaining = map;
  return flood_from(remaining, "P", "P .dXQoOq");
}

Map without_pockets(Map map) {
  flood_from(map, "QoOq", " QoOq");
  return map;
}

}  // namespace rockfall::test
