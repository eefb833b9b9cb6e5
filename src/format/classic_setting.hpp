// One setting line while it is read into a classic cave, with a reader for each type of value.
#pragma once

#include <string_view>

#include "cave/classic/cave.hpp"
#include "format/classic_parts.hpp"
#include "format/classic_rows.hpp"

namespace rockfall::format {

struct Setting {
  std::string_view key;
  Parts& parts;
  classic::Cave& cave;
  classic::Settings& rules = cave.settings;
  std::string_view missing_part;  // What to say if the value ends too soon. Most may do so.

  // Reads a part of the value for each of these rows. A part that is malformed for its row
  // changes nothing there, and is offered to the next.
  void read(std::span<const SettingRow> rows);
  void size();
  // The rest of the value, as one part.
  std::string_view whole_value();
};

}  // namespace rockfall::format
