#include "format/link.hpp"

#include <string>

#include "cave/limits.hpp"
#include "format/text.hpp"

namespace rockfall::format {

Result<CaveId> read_cave_link(std::string_view fragment) {
  const std::size_t slash = fragment.find('/');
  const auto mode = mode_named(fragment.substr(0, slash));
  if (!mode || slash == std::string_view::npos) {
    return Error{"The link ends in " + in_quotes(fragment) +
                 ", but should end like #dash/5, #rockfall/5, #puzzle/5 or #daily."};
  }
  const std::string_view digits = fragment.substr(slash + 1);
  const auto number = read_integer(digits);
  if (!number || *number < 1 || *number > limits::cave_number) {
    return Error{"The link asks for cave " + in_quotes(digits) +
                 ", but caves are numbered from 1 to " + std::to_string(limits::cave_number) + "."};
  }
  return CaveId{*mode, static_cast<CaveNumber>(*number)};
}

}  // namespace rockfall::format
