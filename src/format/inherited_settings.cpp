#include "format/inherited_settings.hpp"

#include <utility>

#include "cave/limits.hpp"
#include "format/classic_keys.hpp"
#include "format/classic_map.hpp"
#include "format/set_info.hpp"
#include "format/text.hpp"
#include "format/unread_lines.hpp"

namespace rockfall::format {
namespace {

using LinePointers = std::vector<const Line*>;

void keep(const Line& line, LinePointers& lines, std::size_t& bytes) {
  if (bytes <= limits::inherited_bytes) {
    bytes += line.text.size();
    lines.push_back(&line);
  }
}

void take_map_codes(const Section& table, InheritedSettings& inherited) {
  for (const Line& line : table.lines) {
    if (line.is_comment()) {
      continue;
    }
    const std::optional<MapCode> code = map_code_in(line);
    const bool is_length = same_word(line.key(), "Length");
    if (code || is_length) {
      keep(line, inherited.added_map_codes, inherited.bytes);
    }
    if (is_length && read_integer(without_remark(line.value())) != 1) {
      inherited.added_omissions.ignore(line,
                                       "a symbol is always one character, the first of its line");
    } else if (code && code->piece && !line.text.substr(code->symbol.size()).starts_with('=')) {
      inherited.added_omissions.add(
          line.number, "a line of [mapcodes] defines one symbol, so only the first character of " +
                           in_quotes(line.text) + " counts");
    } else if (!is_length && !(code && code->piece)) {
      inherited.added_omissions.ignore(
          line, "a line of [mapcodes] is one symbol, = and an element, as in j=DIAMOND");
    }
  }
}

// Of all the settings, only `Engine` may also stand directly in [BDCFF].
void take_settings(const Section& section, InheritedSettings& inherited) {
  for (const Line& line : section.lines) {
    if (section.is("game") ? is_classic_setting(line.key()) : same_word(line.key(), "Engine")) {
      keep(line, inherited.added_settings, inherited.bytes);
    }
  }
  // Each cave reads these lines again, but their faults are noted once, here.
  classic::Cave any_cave;
  read_classic_settings({}, inherited.added_settings, any_cave, inherited.added_omissions);
}

LinePointers gathered(const InheritedSettings* inherited, LinePointers InheritedSettings::* added) {
  LinePointers lines;
  for (; inherited != nullptr; inherited = inherited->outer.get()) {
    lines.insert(lines.begin(), (inherited->*added).begin(), (inherited->*added).end());
  }
  return lines;
}

Section section_of(std::string_view name, const LinePointers& lines) {
  Section section(name);
  for (const Line* line : lines) {
    section.lines.push_back(*line);
  }
  return section;
}

}  // namespace

LinePointers InheritedSettings::settings() const {
  return gathered(this, &InheritedSettings::added_settings);
}

LinePointers InheritedSettings::map_codes() const {
  return gathered(this, &InheritedSettings::added_map_codes);
}

std::shared_ptr<const InheritedSettings> inherit(std::shared_ptr<const InheritedSettings> outer,
                                                 const Section& section) {
  if (outer && section.sections.empty()) {
    return outer;
  }
  InheritedSettings inherited;
  if (outer) {
    inherited.version = outer->version;
    inherited.levels = outer->levels;
    inherited.bytes = outer->bytes;
    inherited.outer = std::move(outer);
  }
  if (const Line* version = section.find("Version"); version && !inherited.version) {
    inherited.version = version;
    inherited.bytes += version->text.size();
  }
  for (const Section* table : section.sections_named("mapcodes")) {
    take_map_codes(*table, inherited);
  }
  if (section.is("game") || section.is("BDCFF")) {
    take_settings(section, inherited);
  }
  if (section.is("game")) {
    inherited.levels = read_levels(section);
  }
  note_unread_around_caves(section, inherited.added_omissions);
  return std::make_shared<const InheritedSettings>(std::move(inherited));
}

Section wrapper_for(const InheritedSettings& inherited) {
  Section file("BDCFF");
  if (inherited.version != nullptr) {
    file.lines.push_back(*inherited.version);
  }
  if (const LinePointers codes = inherited.map_codes(); !codes.empty()) {
    file.add(section_of("mapcodes", codes));
  }
  file.add(section_of("game", inherited.settings()));
  return file;
}

}  // namespace rockfall::format
