#include "format/any_cave.hpp"

#include <algorithm>
#include <utility>

#include "format/classic/reader.hpp"
#include "format/set_info.hpp"

namespace rockfall::format {
namespace {

// Each line of a classic cave's file is kept between these, which protect the spaces at its ends.
constexpr std::string_view line_start = "Text=|";
constexpr char line_end = '|';

template <typename Kind>
Result<AnyCave> as_any(Result<Kind> cave) {
  return cave ? Result<AnyCave>(AnyCave(std::move(*cave))) : cave.error();
}

}  // namespace

Result<AnyCave> read_any_cave(const CaveEntry& entry, int level, std::uint32_t seed) {
  if (!is_classic(*entry.section)) {
    return as_any(read_cave(*entry.section, entry.defaults));
  }
  const Heritage none;
  return as_any(
      read_classic_cave(*entry.section, entry.heritage ? *entry.heritage : none, level, seed));
}

Section write_alone(const AnyCave& cave) {
  if (const Cave* own = cave.own()) {
    return write_cave(*own);
  }
  Section section("cave");
  section.add("Level", cave.classic()->level);
  section.add("RandomSeed", cave.classic()->seed);
  for (std::string_view rest = cave.classic()->text; !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    section.lines.push_back({std::string(line_start).append(line) + line_end});
    rest.remove_prefix(std::min(rest.size(), line.size() + 1));
  }
  return section;
}

Result<AnyCave> read_alone(const Section& section) {
  if (!is_classic(section)) {
    return as_any(read_cave(section));
  }
  std::string text;
  for (const Line& line : section.lines) {
    if (line.text.starts_with(line_start)) {
      text.append(line.text, line_start.size(), line.text.size() - line_start.size() - 1) += '\n';
    }
  }
  const Result<Section> root = read_cave_file(text);
  if (!root) {
    return Error{root.error().message, section.line};
  }
  const ReplayInfo start = read_replay_info(section);
  return read_any_cave(caves_in(*root).front(), start.level, start.seed);
}

}  // namespace rockfall::format
