// One version of a draft's file, which never changes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "editor/draft.hpp"
#include "format/cave_file.hpp"

namespace rockfall::editor {

// What a cave is given on becoming classic, since otherwise its diamonds would score nothing.
inline constexpr std::string_view diamond_value_key = "DiamondValue";
inline constexpr std::string_view usual_diamond_value = "10 20";

struct Draft::File {
  std::string text;
  format::Section root;
  std::vector<format::CaveEntry> caves;  // They point into `root`.
};

}  // namespace rockfall::editor
