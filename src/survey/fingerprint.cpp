#include "survey/fingerprint.hpp"

#include <numeric>

#include "base/hash.hpp"
#include "cave/limits.hpp"
#include "generator/daily.hpp"
#include "generator/generator.hpp"
#include "generator/goal_finder.hpp"

namespace rockfall::survey {
namespace {

std::vector<Day> days_on_record() {
  constexpr int fortnight = 14;
  std::vector<Day> days(fortnight);
  std::iota(days.begin(), days.end(), day_of(2026, 3, 2));
  days.push_back(last_day);
  return days;
}

}  // namespace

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
  std::vector<std::string> lines;
  for (const Day day : days_on_record()) {
    const Cave cave = generator::generate(generator::daily_cave(day)).cave;
    lines.push_back(name_of_day(day) + " " + fingerprint_of(cave));
  }
  return lines;
}

std::vector<CaveId> caves_with_goals_on_record() {
  std::vector<CaveId> caves;
  for (const Day day : days_on_record()) {
    caves.push_back(generator::daily_cave(day));
  }
  for (CaveNumber number = 1; number <= caves_catalogued + 1; ++number) {
    for (const Mode mode : arcade_modes) {
      caves.push_back({mode, number <= caves_catalogued ? number : limits::cave_number});
    }
  }
  return caves;
}

std::string fingerprint_of_goals(CaveId id) {
  const generator::Dealt dealt = generator::generate(id);
  const Goals goals = generator::find_goals(id.mode, dealt);
  return (id.day != 0 ? name_of_day(id.day) : dealt.cave.name) + ": " +
         std::to_string(goals.diamonds) + " diamonds, " + std::to_string(goals.seconds) + " s";
}

}  // namespace rockfall::survey
