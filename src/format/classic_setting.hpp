// One setting line while it is read into a classic cave, with a reader for each type of value.
#pragma once

#include <string_view>

#include "cave/classic/cave.hpp"
#include "format/classic_causes.hpp"
#include "format/classic_parts.hpp"
#include "format/classic_rows.hpp"

namespace rockfall::format {

struct Setting {
  std::string_view key;
  Parts& parts;
  classic::Cave& cave;
  Causes& causes;
  classic::Settings& rules = cave.settings;
  std::string_view unknown_name;  // A word that stood for an element, and is none.
  std::string_view missing_part;  // What to say if the value ends too soon. Most may do so.

  // Reads a part of the value for each of these rows.
  void read(std::span<const SettingRow> rows);
  void size();
  void scheduling();
  void gravity();
  // The key itself is a cause to refuse the cave.
  void obsolete();
  // The rest of the value, as one part.
  std::string_view whole_value();
};

}  // namespace rockfall::format
