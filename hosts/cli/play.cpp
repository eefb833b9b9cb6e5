// `rockfall play`: the game in a window.
#include <filesystem>

#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/output.hpp"
#include "desktop/desktop.hpp"

namespace rockfall::cli {

Exit run_play(const Arguments& arguments) {
  if (arguments.json) {
    return refuse_usage("--json needs a command that prints, such as check or solve");
  }
  desktop::Options options;
  if (arguments.mode) {
    options.link.append(name_of(*arguments.mode))
        .append("/")
        .append(std::to_string(arguments.cave));
  }
  if (!arguments.file.empty()) {
    auto bytes = read_file(arguments.file);
    if (!bytes) {
      return refuse_file(bytes.error(), arguments.file);
    }
    if (const auto file = cave_file_in(*bytes); !file) {
      return refuse_file(file.error(), arguments.file);
    }
    options.file = std::filesystem::path(arguments.file).filename().string();
    options.file_bytes = std::move(*bytes);
  }
  const std::optional<Error> error = desktop::run(options);
  return error ? refuse_input(error->message) : Exit::done;
}

}  // namespace rockfall::cli
