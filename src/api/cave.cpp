#include "rockfall/cave.hpp"

#include <utility>

#include "api/cave_access.hpp"
#include "format/cave_file.hpp"
#include "generator/generator.hpp"

namespace rockfall::api {
namespace {

format::Section with_defaults(const format::CaveEntry& entry) {
  format::Section section = *entry.section;
  for (const format::Line& line : entry.defaults.lines) {
    if (section.find(line.key()) == nullptr) {
      section.add(line.key(), line.value());
    }
  }
  return section;
}

}  // namespace

Cave::Cave(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

std::string Cave::name() const {
  return data_->cave.name;
}

int Cave::quota() const {
  return data_->cave.quota;
}

int Cave::seconds() const {
  return data_->cave.seconds;
}

std::vector<std::string> Cave::map() const {
  return map_of(data_->cave.cells);
}

std::optional<Cave> generate(Mode mode, std::int32_t number) {
  if (number < 1) {
    return std::nullopt;
  }
  const auto series = mode == Mode::dash ? rockfall::Mode::dash : rockfall::Mode::rockfall;
  const generator::Dealt dealt = generator::generate({series, number});
  return CaveAccess::wrap(dealt.cave, format::write_cave(dealt.cave, dealt.proof));
}

CaveFile read_caves(std::string_view bytes) {
  const Result<format::Section> root = format::read_cave_file(bytes);
  if (!root) {
    return {.errors = {{.line = root.error().line, .message = root.error().message}}};
  }
  CaveFile file;
  int position = 0;
  for (const format::CaveEntry& entry : format::caves_in(*root)) {
    ++position;
    if (Result<rockfall::Cave> cave = format::read_cave(*entry.section, entry.defaults)) {
      file.caves.push_back(CaveAccess::wrap(std::move(*cave), with_defaults(entry)));
    } else {
      file.errors.push_back({position, cave.error().line, cave.error().message});
    }
  }
  return file;
}

std::string write_caves(std::span<const Cave> caves) {
  std::vector<format::Section> sections;
  sections.reserve(caves.size());
  for (const Cave& cave : caves) {
    sections.push_back(CaveAccess::section(cave));
  }
  return format::write_cave_file(std::move(sections));
}

}  // namespace rockfall::api
