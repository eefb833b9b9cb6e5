#include "format/unread_lines.hpp"

#include <algorithm>

#include "format/cave_file.hpp"
#include "format/cave_keys.hpp"
#include "format/classic_keys.hpp"
#include "format/classic_parts.hpp"
#include "format/set_info.hpp"
#include "format/text.hpp"

namespace rockfall::format {
namespace {

constexpr std::string_view describing_keys =
    "Name Description Author Date WWW Difficulty Story Remark Charset Fontset Selectable Colors";
constexpr std::string_view set_keys = "Caves Levels Lives BonusLife Damage";
constexpr std::string_view replay_keys =
    "Movements Level RandomSeed Player Date Comment RecordedWith Duration Success Score CheckSum";
constexpr std::string_view unknown_section = "BDCFF has no section of that name";

bool only_describes(const Line& line) {
  const std::string key = in_lower_case(line.key());
  return line.is_comment() || is_among(key, describing_keys) || key.starts_with("titlescreen") ||
         key.ends_with(".sound");
}

bool decides_own_cave(std::string_view key) {
  return std::ranges::any_of(keys::deciding,
                             [&](std::string_view known) { return same_word(key, known); });
}

bool is_goal(std::string_view key) {
  return same_word(key, keys::goal_diamonds) || same_word(key, keys::goal_seconds);
}

bool is_cave_setting(std::string_view key) {
  return is_classic_setting(key) || decides_own_cave(key);
}

void note_unknown(const Line& line, Omissions& omissions) {
  if (is_among(line.key(), set_keys)) {
    omissions.ignore(line, "this setting belongs in [game]");
  } else if (is_cave_setting(line.key()) || is_goal(line.key())) {
    omissions.ignore(line, "this setting belongs in a [cave]");
  } else if (line.text.starts_with('[')) {
    omissions.ignore(line, unknown_section);
  } else if (line.key().empty()) {
    omissions.ignore(line, "a setting is written Key=value, and a comment starts with ;");
  } else {
    omissions.ignore(line, "Rockfall knows no such setting here");
  }
}

void note_unread_in_replay(const Section& replay, Omissions& omissions) {
  for (const Line& line : replay.lines) {
    const bool is_moves = line.text.find('=') == std::string::npos && !line.text.starts_with('[');
    if (!is_moves && !line.is_comment() && !is_among(line.key(), replay_keys)) {
      omissions.ignore(line, "a replay has no such setting");
    }
  }
  for (const Section& child : replay.sections) {
    omissions.ignore(child, "a replay holds no sections");
  }
  read_replay_info(replay, omissions);
}

// Our own rules always show the whole cave.
void note_unread_window(const Line& size, Omissions& omissions) {
  Parts parts(size.value());
  Size whole;
  parts.number(whole.width).number(whole.height);
  const std::string_view window = parts.unread();
  Point low;
  Point high;
  parts.number(low.x).number(low.y).number(high.x).number(high.y);
  if (!window.empty() && whole.width > 0 && whole.height > 0 &&
      (low != Point{} || high != Point{whole.width - 1, whole.height - 1})) {
    omissions.ignore_end(size, window, "only a classic cave can show just a part of itself");
  }
}

void note_unread_sections(const Section& cave, Omissions& omissions) {
  const bool classic = is_classic(cave);
  for (const Section& child : cave.sections) {
    if (child.is("replay") || child.is("demo")) {
      note_unread_in_replay(child, omissions);
    } else if (child.is("mapcodes")) {
      omissions.ignore(child, "it belongs in [game], and only classic caves use it");
    } else if (child.is("map") && classic && &child != cave.section("map")) {
      omissions.ignore(child, "a cave has only one map");
    } else if (!is_standard_section(child.name)) {
      omissions.ignore(child, unknown_section);
    } else if (child.is("game") || child.is("BDCFF")) {
      omissions.ignore(child, "it belongs outside the cave");
    }
  }
}

}  // namespace

void note_unread_in_cave(const Section& cave, Omissions& omissions) {
  const bool classic = is_classic(cave);
  for (const Line& line : cave.lines) {
    if (only_describes(line) || is_goal(line.key())) {
      continue;
    }
    if (!is_cave_setting(line.key())) {
      note_unknown(line, omissions);
    } else if (!classic && !decides_own_cave(line.key())) {
      omissions.ignore(line, "only a classic cave has this setting");
    } else if (!classic && same_word(line.key(), keys::size)) {
      note_unread_window(line, omissions);
    }
  }
  note_malformed_info(cave, omissions);
  note_unread_sections(cave, omissions);
}

void note_unread_around_caves(const Section& section, Omissions& omissions) {
  const bool is_game = section.is("game");
  const bool is_inside_file = is_game || section.is("BDCFF");
  for (const Line& line : section.lines) {
    const bool is_setting = is_cave_setting(line.key()) || is_among(line.key(), set_keys);
    const bool is_read = (is_setting && is_game) || same_word(line.key(), "Version") ||
                         (is_inside_file && same_word(line.key(), "Engine"));
    if (!is_read && !only_describes(line) && (is_inside_file || is_setting)) {
      note_unknown(line, omissions);
    }
  }
  if (is_game) {
    note_malformed_info(section, omissions);
  }
  for (const Section& child : section.sections) {
    if (is_among(child.name, "map objects replay demo")) {
      omissions.ignore(child, "it belongs in a [cave]");
    } else if (is_inside_file && !is_standard_section(child.name) && child.sections.empty()) {
      omissions.ignore(child, unknown_section);
    }
  }
}

}  // namespace rockfall::format
