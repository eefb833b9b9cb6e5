#include "activities/courses/lessons.hpp"

#include <utility>

#include "format/cave_file.hpp"

namespace rockfall::app {
namespace {

// NOLINTNEXTLINE(*-avoid-c-arrays): only the compiler knows the length.
constexpr char lessons_file[] = {
#include "lessons.inc"
};

}  // namespace

std::vector<Lesson> read_lessons() {
  std::vector<Lesson> lessons;
  const auto root = format::read_tree({std::data(lessons_file), std::size(lessons_file)});
  for (const format::CaveEntry& entry : format::caves_in(*root)) {
    const format::Section& section = *entry.section;
    const CaveNumber number = static_cast<CaveNumber>(lessons.size()) + 1;
    Cave cave = *format::read_cave(section);
    std::string idea = std::exchange(cave.name, "Lesson " + std::to_string(number));
    play::NumberedCave numbered{.cave = std::move(cave),
                                .proof = *format::read_replay(*format::replays_in(section).front()),
                                .number = number};
    lessons.push_back({std::move(idea), std::string(section.value("Description").value_or("")),
                       std::move(numbered)});
  }
  return lessons;
}

}  // namespace rockfall::app
