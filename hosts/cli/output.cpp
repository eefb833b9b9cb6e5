#include "cli/output.hpp"

#include <cstdio>
#include <nlohmann/json.hpp>

#include "format/encoding.hpp"
#include "format/text.hpp"

namespace rockfall::cli {

void print(std::string_view bytes) {
  std::fwrite(bytes.data(), 1, bytes.size(), stdout);
}

void print_json(std::initializer_list<Field> fields) {
  using Json = nlohmann::ordered_json;
  Json object;
  for (const Field& field : fields) {
    std::visit([&](const auto& value) { object[std::string(field.name)] = value; }, field.value);
  }
  // A path need not be UTF-8.
  print(object.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n");
}

std::string cave_label(int position, std::string_view name) {
  std::string label = "Cave " + std::to_string(position);
  return name.empty() ? label : label.append(" ").append(format::in_quotes(name));
}

void tell(std::string_view message) {
  // Keeps results and complaints in order when both go to one place.
  std::fflush(stdout);
  std::fprintf(stderr, "rockfall: %s\n", format::as_one_line(message).c_str());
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
