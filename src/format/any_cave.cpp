#include "format/any_cave.hpp"

#include <algorithm>
#include <utility>

#include "format/cave_keys.hpp"
#include "format/classic_reader.hpp"
#include "format/lone_cave.hpp"
#include "format/set_info.hpp"
#include "format/text.hpp"
#include "format/unread_lines.hpp"

namespace rockfall::format {
namespace {

// Each line of a classic cave's file is kept between these, which protect the spaces at its ends.
constexpr std::string_view line_start = "Text=|";
constexpr char line_end = '|';

template <typename Kind>
Result<AnyCave> as_any(Result<Kind> cave) {
  return cave ? Result<AnyCave>(AnyCave(std::move(*cave))) : cave.error();
}

Result<AnyCave> read_by_its_rules(const CaveEntry& entry, int level, std::uint32_t seed,
                                  Omissions& omissions) {
  if (entry.section->ending == Section::Ending::cut) {
    return Error{"the file ends too soon: this cave has no [/cave], and may be cut short",
                 entry.section->line};
  }
  if (!is_classic(*entry.section)) {
    return as_any(read_cave(*entry.section, entry.defaults));
  }
  // Played as a classic one, a cave that was meant for our rules would be silently wrong.
  if (const Line* rules = entry.defaults.find(keys::rules)) {
    return Error{"found " + in_quotes(rules->text) + " in [game]; Rules goes in each [cave]",
                 rules->number};
  }
  const InheritedSettings none;
  return as_any(read_classic_cave(*entry.section, entry.inherited ? *entry.inherited : none, level,
                                  seed, omissions));
}

void note_surroundings(const CaveEntry& entry, Omissions& omissions) {
  // What every cave inherits is listed in full only once, since a file may have thousands.
  constexpr std::size_t most_repeated = 5;
  Omissions shared;
  for (const auto* outer = entry.inherited.get(); outer != nullptr; outer = outer->outer.get()) {
    shared.add_from(outer->added_omissions, entry.is_first ? Omissions::usual_room : most_repeated);
  }
  omissions.add_from(shared, entry.is_first ? Omissions::usual_room : most_repeated);
  if (entry.damage != nullptr) {
    omissions.add(entry.damage->number, printable(entry.damage->value()));
  }
  if (entry.left_open != nullptr && entry.section->ending == Section::Ending::closed) {
    omissions.add(entry.left_open->line,
                  "the file ends without [/" + entry.left_open->name +
                      "]; if it was cut short, any caves after this one are missing");
  }
}

}  // namespace

Result<AnyCave> read_any_cave(const CaveEntry& entry, int level, std::uint32_t seed) {
  Omissions unwanted(0);
  return read_by_its_rules(entry, level, seed, unwanted);
}

Result<AnyCave> read_any_cave(const CaveEntry& entry, int level, std::uint32_t seed,
                              Omissions& omissions) {
  Result<AnyCave> cave = read_by_its_rules(entry, level, seed, omissions);
  note_unread_in_cave(*entry.section, omissions);
  note_surroundings(entry, omissions);
  return cave;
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
  return replay ? with_replay(cave.classic()->text, *replay) : cave.classic()->text;
}

}  // namespace rockfall::format
