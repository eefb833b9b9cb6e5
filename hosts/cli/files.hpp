// Reading and writing whole files. The path `-` is standard input or output.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "cli/commands.hpp"
#include "format/cave_file.hpp"

namespace rockfall::cli {

inline constexpr std::string_view standard_stream = "-";

struct CaveFile {
  std::unique_ptr<const format::Section> root;  // The entries point into it.
  std::vector<format::CaveEntry> entries;
  // A link to a classic cave has these, and BDCFF has no place for them outside a replay.
  int level = 1;
  std::uint32_t seed = 0;

  [[nodiscard]] int count() const { return static_cast<int>(entries.size()); }
  // Counting from 1.
  [[nodiscard]] Result<format::CaveEntry> at(int position) const;
};

// A link or a code in place of a path is read as a file that holds it.
Result<std::string> read_file(const std::string& path);
// Takes BDCFF, a binary set, a link or a code. A binary set is named after the path.
Result<CaveFile> cave_file_in(std::string_view bytes, std::string_view path = {});
// Warns if some of the file's caves were lost to damage.
Result<CaveFile> load_cave_file(const std::string& path);
// If it fails, an old file of that name is left as it was.
std::optional<Error> write_file(const std::string& path, std::string_view bytes);

// An error in the file that was read, with its name and line.
std::string located(const Error& error, const std::string& path);
// Tells such an error, and returns the status that goes with it.
Exit refuse_file(const Error& error, const std::string& path);

}  // namespace rockfall::cli
