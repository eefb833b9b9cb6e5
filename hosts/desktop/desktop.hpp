// The game in an SDL window.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/result.hpp"

namespace rockfall::desktop {

struct Options {
  std::string link;  // A cave to open, such as "dash/5"; empty for the title screen.
  std::string file;  // The name of a file to open, or empty.
  std::string file_bytes;
  std::vector<std::string> paths;  // Or else files, folders and zips that are yet to be read.
};

// Returns when the player quits, or at once if no window can be opened.
std::optional<Error> run(const Options& options);

}  // namespace rockfall::desktop
