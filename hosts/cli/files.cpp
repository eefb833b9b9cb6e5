#include "cli/files.hpp"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <new>

#include "cave/limits.hpp"
#include "cli/output.hpp"
#include "format/cave_file.hpp"
#include "format/code.hpp"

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

}  // namespace

Result<std::string> read_file(const std::string& path) {
  if (path == standard_stream) {
    return read_stream(stdin);
  }
  if (is_link(path)) {
    return path;
  }
  std::FILE* stream = std::fopen(path.c_str(), "rb");
  if (stream == nullptr) {
    return system_error("open");
  }
  Result<std::string> bytes = read_stream(stream);
  std::fclose(stream);
  return bytes;
}

Result<format::Section> cave_file_in(std::string_view bytes) {
  if (!format::has_code(bytes)) {
    return format::read_cave_file(bytes);
  }
  const Result<format::Shared> shared = format::read_code(bytes);
  return shared ? format::read_cave_file(format::as_cave_file(*shared)) : shared.error();
}

Result<format::Section> load_cave_file(const std::string& path) {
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

Error no_such_cave(int position, int caves_in_file) {
  return {"there is no cave " + std::to_string(position) + "; the file has " +
          counted(caves_in_file, "cave")};
}

std::string located(const Error& error, const std::string& path) {
  if (is_link(path)) {
    return error.message;
  }
  return format::describe(error, path == standard_stream ? "standard input" : path);
}

}  // namespace rockfall::cli
