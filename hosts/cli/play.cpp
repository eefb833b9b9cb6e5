// `rockfall play`: the game in a window.
#include "cli/commands.hpp"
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
  const std::optional<Error> error = desktop::run(options);
  return error ? refuse_input(error->message) : Exit::done;
}

}  // namespace rockfall::cli
