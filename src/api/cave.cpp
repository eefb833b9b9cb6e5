#include "rockfall/cave.hpp"

#include <utility>

#include "api/cave_access.hpp"
#include "format/any_cave.hpp"
#include "format/binary/binary_set.hpp"
#include "format/inherited_settings.hpp"
#include "generator/generator.hpp"
#include "play/game.hpp"

namespace rockfall::api {
namespace {

// The cave's section, with a line added for each setting that it takes from its [game].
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
  return data_->cave.name();
}

int Cave::quota() const {
  return play::Game(data_->cave).status().quota;
}

int Cave::seconds() const {
  return play::Game(data_->cave).status().seconds_left;
}

std::vector<std::string> Cave::map() const {
  return play::Game(data_->cave).map();
}

std::optional<Cave> generate(Mode mode, std::int32_t number) {
  if (number < 1) {
    return std::nullopt;
  }
  const rockfall::Mode series = all_modes[static_cast<std::size_t>(mode)];
  const generator::Dealt dealt = generator::generate({series, number});
  return CaveAccess::wrap(dealt.cave, format::write_cave(dealt.cave, dealt.proof));
}

CaveFile read_caves(std::string_view bytes) {
  return read_caves(bytes, 1, 0);
}

CaveFile read_caves(std::string_view bytes, int level, std::uint32_t seed) {
  const Result<format::Section> root = format::read_set_file(bytes);
  if (!root) {
    return {.errors = {{.line = root.error().line, .message = root.error().message}}};
  }
  CaveFile file;
  // The caves of one [game] share a wrapper.
  const format::InheritedSettings* wrapped = nullptr;
  std::shared_ptr<const format::Section> wrapper;
  int position = 0;
  for (const format::CaveEntry& entry : format::caves_in(*root)) {
    ++position;
    Result<AnyCave> cave = format::read_any_cave(entry, level, seed);
    if (!cave) {
      file.errors.push_back({position, cave.error().line, cave.error().message});
    } else if (cave->own() != nullptr) {
      file.caves.push_back(CaveAccess::wrap(std::move(*cave), with_defaults(entry)));
    } else {
      if (std::exchange(wrapped, entry.inherited.get()) != entry.inherited.get()) {
        wrapper = std::make_shared<const format::Section>(format::wrapper_for(*wrapped));
      }
      file.caves.push_back(CaveAccess::wrap(std::move(*cave), *entry.section, wrapper));
    }
    if (entry.damage != nullptr && format::is_binary_set(bytes)) {
      file.errors.push_back({position + 1, 0, std::string(entry.damage->value())});
    }
  }
  return file;
}

// Caves that need different wrappers cannot share one, so each run of them gets its own [BDCFF].
std::string write_caves(std::span<const Cave> caves) {
  const format::Section plain = format::read_tree(format::write_cave_file({}))->sections.front();
  format::Section root;
  std::string last_wrapper;
  for (const Cave& cave : caves) {
    const format::Section* wrapper =
        CaveAccess::wrapper(cave) != nullptr ? CaveAccess::wrapper(cave) : &plain;
    if (std::string text = format::write_tree(*wrapper); text != last_wrapper) {
      root.add(*wrapper);
      last_wrapper = std::move(text);
    }
    root.sections.back().sections.back().add(CaveAccess::section(cave));
  }
  return format::write_tree(caves.empty() ? plain : root);
}

}  // namespace rockfall::api
