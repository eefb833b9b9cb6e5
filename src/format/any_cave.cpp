#include "format/any_cave.hpp"

#include <algorithm>
#include <utility>

#include "format/cave_keys.hpp"
#include "format/classic/reader.hpp"
#include "format/set_info.hpp"
#include "format/text.hpp"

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
  // Played as a classic one, a cave that was meant for our rules would be silently wrong.
  if (const Line* rules = entry.defaults.find(keys::rules)) {
    return Error{"found " + in_quotes(rules->text) + " in [game]; Rules goes in each [cave]",
                 rules->number};
  }
  const InheritedSettings none;
  return as_any(
      read_classic_cave(*entry.section, entry.inherited ? *entry.inherited : none, level, seed));
}

Section write_alone(const AnyCave& cave) {
  if (const Cave* own = cave.own()) {
    return write_cave(*own);
  }
  Section section("cave");
  section.add(keys::level, cave.classic()->level);
  section.add(keys::seed, cave.classic()->seed);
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

Section blank_replay(const AnyCave& cave) {
  Section replay("replay");
  if (const classic::Cave* classic = cave.classic()) {
    replay.add(keys::level, classic->level);
    replay.add(keys::seed, static_cast<std::int32_t>(classic->seed));
  }
  return replay;
}

std::string file_of(const AnyCave& cave, std::optional<Section> replay) {
  if (const Cave* own = cave.own()) {
    Section section = write_cave(*own);
    if (replay) {
      section.add(std::move(*replay));
    }
    return write_cave_file({std::move(section)});
  }
  std::string text = cave.classic()->text;
  if (replay) {
    // The text was written from a tree, so it has this tag in this form.
    text.insert(text.rfind("[/cave]"), write_tree(*replay));
  }
  return text;
}

}  // namespace rockfall::format
