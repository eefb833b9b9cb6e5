// What the program prints: results on standard output, and complaints on standard error.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "cli/commands.hpp"

namespace rockfall::cli {

// If standard output cannot be written, these two say so and end the program.
void print(std::string_view bytes);
void flush_output();
// A file's own text. It is printed exactly, except that a terminal gets no control characters.
void print_file(std::string_view text);

// A cell of a map, with the name that BDCFF gives to what it holds.
struct NamedCell {
  int x = 0;
  int y = 0;
  std::string_view element;
};

struct Field {
  std::string_view name;
  std::variant<bool, int, std::int64_t, std::string, std::vector<std::string>,
               std::vector<NamedCell>>
      value;
};

// One object, on one line.
void print_json(std::initializer_list<Field> fields);

// As in `Cave 3 "Plug"`.
std::string cave_label(int position, std::string_view name);

void tell(std::string_view message);
// Each tells the message, and returns the status that goes with it.
Exit refuse_input(std::string_view message);
Exit refuse_usage(std::string_view message);

}  // namespace rockfall::cli
