// Where the player is among the folders, on a host that has no file chooser of its own.
#pragma once

#include "app/platform.hpp"

namespace rockfall::app {

struct FileBrowser {
  // Stays where it is if the folder cannot be read.
  void visit(Platform& platform, std::string_view path);

  Folder folder;
  std::string trouble;
};

}  // namespace rockfall::app
