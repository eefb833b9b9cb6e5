// One setting line while it is read into a classic cave, with a reader for each type of value.
#pragma once

#include <string_view>

#include "cave/classic/cave.hpp"
#include "format/classic_causes.hpp"
#include "format/classic_parts.hpp"

namespace rockfall::format {

struct Setting {
  std::string_view key;
  Parts& parts;
  classic::Cave& cave;
  Causes& causes;
  classic::Settings& rules = cave.settings;
  std::string_view unknown_name;  // A word that stood for an element, and is none.
  std::string_view missing_part;  // What to say if the value ends too soon. Most may do so.

  Setting& number(int& field);
  Setting& flag(bool& field);
  Setting& chance(classic::Chance& field);
  void by_level(int& field);
  // An element that the engine lacks is a cause to refuse the cave.
  Setting& element(classic::Element& field);
  // The same, for what something turns into.
  Setting& product(classic::Element& field);
  // An element that the engine lacks matches nothing.
  Setting& sought(classic::Element& field);

  void size();
  void scheduling();
  void gravity();
  // The key itself is a cause to refuse the cave.
  void obsolete();
  // The rest of the value, as one part.
  std::string_view whole_value();
};

}  // namespace rockfall::format
