#include "cli/files.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <new>
#include <utility>

#include "cave/limits.hpp"
#include "cli/output.hpp"
#include "format/code.hpp"
#include "format/text.hpp"

namespace rockfall::cli {
namespace {

Error system_error(const std::string& action) {
  return {"cannot " + action + " it: " + std::strerror(errno)};
}

// A file of that name comes first.
bool is_link(const std::string& argument) {
  std::error_code unknown;
  return format::has_code(argument) && !std::filesystem::exists(argument, unknown);
}

// Stops just past the limit, so that an endless stream is refused like any large file.
Result<std::string> read_stream(std::FILE* stream) {
  constexpr std::size_t block_bytes = 65'536;
  std::string bytes;
  std::string block(block_bytes, '\0');
  while (bytes.size() <= limits::file_bytes && std::feof(stream) == 0) {
    bytes.append(block, 0, std::fread(block.data(), 1, block.size(), stream));
    if (std::ferror(stream) != 0) {
      return system_error("read");
    }
  }
  return bytes;
}

// What looks like a broken link may be a mistyped name.
Result<std::string> read_link(const std::string& argument) {
  const Result<format::Shared> shared = format::read_code(argument);
  if (!shared) {
    return Error{format::in_quotes(argument) +
                 ": there is no such file, and as a link: " + shared.error().message};
  }
  return argument;
}

Result<CaveFile> read_bdcff(std::string_view bytes) {
  Result<format::Section> root = format::read_cave_file(bytes);
  if (!root) {
    return root.error();
  }
  CaveFile file{.root = std::make_unique<const format::Section>(std::move(*root))};
  file.entries = format::caves_in(*file.root);
  return file;
}

}  // namespace

Result<format::CaveEntry> CaveFile::at(int position) const {
  if (position < 1 || position > count()) {
    return Error{"there is no cave " + std::to_string(position) + "; the file has " +
                 format::counted(count(), "cave")};
  }
  return entries[position - 1];
}

Result<std::string> read_file(const std::string& path) {
  if (path == standard_stream) {
    return read_stream(stdin);
  }
  if (is_link(path)) {
    return read_link(path);
  }
  std::FILE* stream = std::fopen(path.c_str(), "rb");
  if (stream == nullptr) {
    return system_error("open");
  }
  Result<std::string> bytes = read_stream(stream);
  std::fclose(stream);
  return bytes;
}

Result<CaveFile> cave_file_in(std::string_view bytes) {
  if (!format::has_code(bytes)) {
    return read_bdcff(bytes);
  }
  const Result<format::Shared> shared = format::read_code(bytes);
  if (!shared) {
    return shared.error();
  }
  Result<CaveFile> file = read_bdcff(format::as_cave_file(*shared));
  if (const classic::Cave* cave = shared->cave.classic(); file && cave != nullptr) {
    file->level = cave->level;
    file->seed = cave->seed;
  }
  return file;
}

Result<CaveFile> load_cave_file(const std::string& path) {
  // Millions of tiny lines take many times their own size.
  try {
    const Result<std::string> bytes = read_file(path);
    return bytes ? cave_file_in(*bytes) : bytes.error();
  } catch (const std::bad_alloc&) {
    return Error{"there is not enough memory to read it"};
  }
}

std::optional<Error> write_file(const std::string& path, std::string_view bytes) {
  if (path == standard_stream) {
    print(bytes);
    return std::nullopt;
  }
  std::FILE* stream = std::fopen(path.c_str(), "wb");
  if (stream == nullptr) {
    return system_error("write");
  }
  const bool written = std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size();
  const bool closed = std::fclose(stream) == 0;
  return written && closed ? std::nullopt : std::optional(system_error("write"));
}

std::string located(const Error& error, const std::string& path) {
  if (is_link(path)) {
    return error.message;
  }
  return format::describe(error, path == standard_stream ? "standard input" : path);
}

Exit refuse_file(const Error& error, const std::string& path) {
  return refuse_input(located(error, path));
}

}  // namespace rockfall::cli
