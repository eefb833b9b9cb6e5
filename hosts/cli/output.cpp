#include "cli/output.hpp"

#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "base/hash.hpp"
#include "base/utf8.hpp"
#include "format/encoding.hpp"
#include "format/text.hpp"

namespace rockfall::cli {
namespace {

void stop_if_output_failed() {
  if (std::ferror(stdout) != 0) {
    std::_Exit(static_cast<int>(refuse_input("standard output: could not write all of it")));
  }
}

// The JSON library escapes only ASCII's control characters, and a terminal obeys others too.
std::string with_controls_escaped(std::string_view json) {
  constexpr std::size_t digits = 4;
  std::string escaped;
  while (!json.empty()) {
    const std::string_view character = format::first_character(json);
    if (const char32_t code = take_code_point(json); format::is_control(code)) {
      const std::string hex = hex_of(code);
      escaped.append("\\u").append(hex, hex.size() - digits);
    } else {
      escaped += character;
    }
  }
  return escaped;
}

}  // namespace

void print(std::string_view bytes) {
  std::fwrite(bytes.data(), 1, bytes.size(), stdout);
  stop_if_output_failed();
}

void flush_output() {
  std::fflush(stdout);
  stop_if_output_failed();
}

void print_file(std::string_view text) {
  if (isatty(STDOUT_FILENO) == 0) {
    print(text);
    return;
  }
  while (!text.empty()) {
    print(format::printable(format::take_line(text)) + "\n");
  }
}

// The JSON library finds this by its name.
// NOLINTNEXTLINE(misc-use-internal-linkage): it is sought only in the namespace of its type.
void to_json(nlohmann::ordered_json& json, const NamedCell& cell) {
  json = {{"x", cell.x}, {"y", cell.y}, {"element", cell.element}};
}

void print_json(std::initializer_list<Field> fields) {
  using Json = nlohmann::ordered_json;
  Json object;
  for (const Field& field : fields) {
    std::visit([&](const auto& value) { object[std::string(field.name)] = value; }, field.value);
  }
  // A path need not be UTF-8.
  print(with_controls_escaped(object.dump(-1, ' ', false, Json::error_handler_t::replace)) + "\n");
}

std::string cave_label(int position, std::string_view name) {
  std::string label = "Cave " + std::to_string(position);
  return name.empty() ? label : label.append(" ").append(format::in_quotes(name));
}

void tell(std::string_view message) {
  // Keeps results and complaints in order when both go to one place.
  std::fflush(stdout);
  std::fprintf(stderr, "rockfall: %s\n", format::printable(message).c_str());
}

Exit refuse_input(std::string_view message) {
  tell(message);
  return Exit::bad_input;
}

Exit refuse_usage(std::string_view message) {
  tell(message);
  std::fputs("Try rockfall --help, or rockfall COMMAND --help.\n", stderr);
  return Exit::bad_usage;
}

}  // namespace rockfall::cli
