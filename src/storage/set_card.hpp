// What the library needs to list a set without reading it.
#pragma once

#include <string>
#include <string_view>

#include "base/date.hpp"

namespace rockfall::app {

struct SetCard {
  std::string id;
  int caves = 0;
  int bytes = 0;  // Of its text.
  Day added = 0;
  std::string name;
  std::string author;
  std::string file;  // With the folders that it was opened in, if any.
};

// One line, with tabs between its parts. A text that is very long is cut short.
std::string write_card(const SetCard& card);
// Reads up to the end of the line. A part that is missing or damaged is left empty.
SetCard read_card(std::string_view line);

}  // namespace rockfall::app
