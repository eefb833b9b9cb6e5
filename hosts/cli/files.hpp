// Reading and writing whole files. The path `-` is standard input or output.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cave/result.hpp"
#include "format/bdcff.hpp"

namespace rockfall::cli {

inline constexpr std::string_view standard_stream = "-";

// A link or a code in place of a path is read as a file that holds it.
Result<std::string> read_file(const std::string& path);
// Takes BDCFF, a link or a code.
Result<format::Section> cave_file_in(std::string_view bytes);
Result<format::Section> load_cave_file(const std::string& path);
std::optional<Error> write_file(const std::string& path, std::string_view bytes);

Error no_such_cave(int position, int caves_in_file);

// An error in the file that was read, with its name and line.
std::string located(const Error& error, const std::string& path);

}  // namespace rockfall::cli
