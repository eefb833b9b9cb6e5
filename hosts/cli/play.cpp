// `rockfall play`: the game in a window.
#include <filesystem>

#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/output.hpp"
#include "desktop/desktop.hpp"

namespace rockfall::cli {

Exit run_play(const Arguments& arguments) {
  desktop::Options options;
  if (arguments.mode) {
    options.link.append(name_of(*arguments.mode))
        .append("/")
        .append(std::to_string(arguments.cave));
  }
  if (!arguments.file.empty()) {
    auto bytes = read_file(arguments.file);
    if (!bytes) {
      return refuse_input(located(bytes.error(), arguments.file));
    }
    if (const auto root = cave_file_in(*bytes); !root) {
      return refuse_input(located(root.error(), arguments.file));
    }
    options.file = std::filesystem::path(arguments.file).filename().string();
    options.file_bytes = std::move(*bytes);
  }
  const std::optional<Error> error = desktop::run(options);
  return error ? refuse_input(error->message) : Exit::done;
}

}  // namespace rockfall::cli
