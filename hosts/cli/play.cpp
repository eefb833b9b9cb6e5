// `rockfall play`: the game in a window.
#include <filesystem>

#include "cave/limits.hpp"
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/output.hpp"
#include "desktop/desktop.hpp"
#include "format/text.hpp"
#include "format/zip/zip.hpp"

namespace rockfall::cli {
namespace {

// A file that is given by itself is checked before any window opens.
std::optional<Error> read_lone_file(const std::string& path, desktop::Options& options) {
  Result<std::string> bytes = read_file(path);
  if (!bytes) {
    return bytes.error();
  }
  if (!format::is_zip(*bytes)) {
    if (const auto file = cave_file_in(*bytes); !file) {
      return file.error();
    }
  } else if (bytes->size() > limits::file_bytes) {
    return Error{"it has more bytes than the limit of " + format::with_commas(limits::file_bytes)};
  } else if (const auto entries = format::list_zip(*bytes); !entries) {
    return entries.error();
  }
  options.file = std::filesystem::path(path).filename().string();
  options.file_bytes = std::move(*bytes);
  return std::nullopt;
}

}  // namespace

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
  for (const std::string& path : arguments.paths) {
    std::error_code unknown;
    const bool exists = std::filesystem::exists(path, unknown);
    if (arguments.paths.size() == 1 && !std::filesystem::is_directory(path, unknown)) {
      if (const std::optional<Error> error = read_lone_file(path, options)) {
        return refuse_file(*error, path);
      }
    } else if (exists) {
      options.paths.push_back(path);
    } else {
      return refuse_file({"cannot open it: there is no such file or folder"}, path);
    }
  }
  const std::optional<Error> error = desktop::run(options);
  return error ? refuse_input(error->message) : Exit::done;
}

}  // namespace rockfall::cli
