// Reading and writing whole files. The path `-` is standard input or output.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cave/result.hpp"
#include "format/bdcff.hpp"

namespace rockfall::cli {

inline constexpr std::string_view standard_stream = "-";

Result<std::string> read_file(const std::string& path);
Result<format::Section> load_cave_file(const std::string& path);
std::optional<Error> write_file(const std::string& path, std::string_view bytes);

Error no_such_cave(int position, int caves_in_file);

// An error in the file that was read, with its name and line.
std::string located(const Error& error, const std::string& path);

}  // namespace rockfall::cli
