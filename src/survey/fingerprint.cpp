#include "survey/fingerprint.hpp"

#include "base/hash.hpp"
#include "generator/daily.hpp"
#include "generator/generator.hpp"

namespace rockfall::survey {

std::string fingerprint_of(const Cave& cave) {
  Hash hash;
  for (const int number :
       {static_cast<int>(cave.rules), cave.quota, cave.seconds, cave.tick_ms, cave.cells.width()}) {
    hash.add_number(number);
  }
  for (const std::string& row : map_of(cave.cells)) {
    hash.add_text(row);
  }
  return cave.name + " " + hex_of(hash.value());
}

std::vector<std::string> daily_fingerprints() {
  constexpr int fortnight = 14;
  const Day monday = day_of(2026, 3, 2);
  std::vector<std::string> lines;
  for (int i = 0; i <= fortnight; ++i) {
    const Day day = i < fortnight ? monday + i : last_day;
    const Cave cave = generator::generate(generator::daily_cave(day)).cave;
    lines.push_back(name_of_day(day) + " " + fingerprint_of(cave));
  }
  return lines;
}

}  // namespace rockfall::survey
