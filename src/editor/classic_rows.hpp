// The table of a classic cave's settings, as a form shows them and as a file spells them.
#pragma once

#include <cstdint>
#include <span>

#include "cave/classic/cave.hpp"

namespace rockfall::editor {

struct FormRow {
  enum class Type : std::uint8_t {
    heading,  // Its label names the group of the rows after it.
    flag,
    number,
    chance,  // Shown in thousandths.
    share,   // Of the cave's area, shown in cells.
    element,
    sought,  // An element, or none.
    scheduling,
  };
  // How the file's line holds the value. Rows that share a key are the parts of one line, in order.
  enum class Line : std::uint8_t { part, by_level, effect };
  // When the setting has any effect on the cave. At other times the form leaves it out.
  enum class When : std::uint8_t {
    always,
    fixed_time,
    machine_time,
    patterned,
    unpatterned,
    no_map
  };

  const char* key;
  const char* label;
  const char* help = "";
  int (*value)(const classic::Cave&) = nullptr;
  Type type = Type::heading;
  Line line = Line::part;
  When when = When::always;
  std::int16_t least = 0;
  std::int32_t most = 999;
};

// Only the form has this key. In a file, slime is patterned if the cave has the line for its mask.
inline constexpr const char* patterned_slime_key = "SlimePatterned";

std::span<const FormRow> classic_rows();

}  // namespace rockfall::editor
