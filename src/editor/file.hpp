// One version of a draft's file, which never changes.
#pragma once

#include <string>
#include <vector>

#include "editor/draft.hpp"
#include "format/cave_file.hpp"

namespace rockfall::editor {

struct Draft::File {
  std::string text;
  format::Section root;
  std::vector<format::CaveEntry> caves;  // They point into `root`.
};

// A cave that has this comment asks for all its diamonds, however many it comes to hold.
inline constexpr std::string_view quota_follows =
    "; The quota follows the diamonds until it is set.";

}  // namespace rockfall::editor
