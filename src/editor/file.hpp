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

}  // namespace rockfall::editor
