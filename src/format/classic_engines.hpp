// What an `Engine` line stands for: the settings of one of the six original games.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace rockfall::format {

struct EngineSettings {
  std::string lines;  // As in a file.
  // No line can give the amoeba's size in cells, so this says that it goes back to its default.
  bool resets_amoeba_size = false;
};

std::optional<EngineSettings> settings_of_engine(std::string_view name);

}  // namespace rockfall::format
