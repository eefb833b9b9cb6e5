// The table of a classic cave's settings. Each is declared here once: the reader fills the cave
// from its row, and the editor makes a field of the row and writes the field back as a line.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <variant>

#include "cave/classic/cave.hpp"

namespace rockfall::format {

// Where a cave keeps the value of a setting.
using SettingSlot =
    std::variant<bool*, int*, classic::Element*, classic::Piece*, classic::Scheduling*, Direction*>;

struct SettingRow {
  enum class Type : std::uint8_t {
    heading,  // Its label names the group of the rows after it.
    flag,
    number,
    chance,  // A fraction in a file, kept in millionths.
    share,   // A fraction of the cave's area, kept in cells.
    element,
    sought,  // An element that is tested for or imitated, for which the editor also offers none.
    scheduling,
    direction,
  };
  // How a file holds the value.
  enum class Form : std::uint8_t {
    part,  // Rows that share a key are the parts of one line, in order.
    by_level,
    effect,
    implied,  // It has no line, and follows from which other lines there are.
  };
  // When the setting has any effect on the cave. At other times the editor leaves it out.
  enum class When : std::uint8_t {
    always,
    fixed_time,
    machine_time,
    patterned,
    unpatterned,
    no_map
  };

  std::string_view key;
  const char* label;
  const char* help = "";
  SettingSlot (*slot)(classic::Cave&) = nullptr;
  Type type = Type::heading;
  Form form = Form::part;
  When when = When::always;
  std::int16_t least = 0;  // The range that the editor offers. A file may hold any number.
  std::int32_t most = 999;
};

// As in files, in the order of `Direction`. Only the four straight ones can be played.
inline constexpr std::array<std::string_view, 9> direction_names{
    "none", "left", "up", "right", "down", "upleft", "upright", "downright", "downleft"};

std::span<const SettingRow> classic_rows();
// The rows of a key, or of an effect's name, in either case. There are none for an unknown one.
std::span<const SettingRow> rows_of_key(std::string_view key);
std::span<const SettingRow> rows_of_effect(std::string_view name);
// All the rows that share this one's line of a file.
std::span<const SettingRow> parts_of(const SettingRow& row);

}  // namespace rockfall::format
