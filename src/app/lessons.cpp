#include "app/lessons.hpp"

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
    play::Stage stage{.cave = *format::read_cave(section),
                      .proof = *format::read_replay(*format::replays_in(section).front()),
                      .number = static_cast<CaveNumber>(lessons.size()) + 1};
    std::string idea = std::exchange(stage.cave.name, "Lesson " + std::to_string(stage.number));
    lessons.push_back({std::move(idea), std::string(section.value("Description").value_or("")),
                       std::move(stage)});
  }
  return lessons;
}

}  // namespace rockfall::app
