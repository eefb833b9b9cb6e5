#include "cli/files.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <utility>

#include "cave/limits.hpp"
#include "cli/output.hpp"
#include "format/binary/binary_set.hpp"
#include "format/code.hpp"
#include "format/text.hpp"

namespace rockfall::cli {
namespace {

Error system_error(const std::string& action) {
  return {"cannot " + action + " it: " + std::strerror(errno)};
}

// If a file of that name exists, the argument means the file.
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

std::optional<Error> write_and_close(std::FILE* stream, std::string_view bytes) {
  if (stream == nullptr) {
    return system_error("write");
  }
  const bool written = std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size();
  const bool closed = std::fclose(stream) == 0;
  return written && closed ? std::nullopt : std::optional(system_error("write"));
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

Result<CaveFile> read_set(std::string_view bytes, std::string_view path = {}) {
  Result<format::Section> root = format::read_set_file(bytes, path);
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

Result<CaveFile> cave_file_in(std::string_view bytes, std::string_view path) {
  if (format::is_binary_set(bytes) || !format::has_code(bytes)) {
    return read_set(bytes, path == standard_stream ? "" : path);
  }
  const Result<format::Shared> shared = format::read_code(bytes);
  if (!shared) {
    return shared.error();
  }
  Result<CaveFile> file = read_set(format::as_cave_file(*shared));
  if (const classic::Cave* cave = shared->cave.classic(); file && cave != nullptr) {
    file->level = cave->level;
    file->seed = cave->seed;
  }
  return file;
}

Result<CaveFile> load_cave_file(const std::string& path) {
  const Result<std::string> bytes = read_file(path);
  Result<CaveFile> file = bytes ? cave_file_in(*bytes, path) : bytes.error();
  if (const format::Line* damage = file ? file->entries.back().damage : nullptr) {
    tell(located({std::string(damage->value()), damage->number}, path));
  }
  return file;
}

std::optional<Error> write_file(const std::string& path, std::string_view bytes) {
  if (path == standard_stream) {
    print(bytes);
    return std::nullopt;
  }
  namespace fs = std::filesystem;
  std::error_code unknown;
  const fs::file_status old = fs::status(path, unknown);
  // A link to the old file stays a link.
  const fs::path target = fs::exists(old) ? fs::canonical(path, unknown) : fs::path(path);
  const fs::path draft = target.parent_path() / (".rockfall-" + std::to_string(getpid()) + ".tmp");
  const bool replaceable =
      !fs::exists(old) || (fs::is_regular_file(old) && access(path.c_str(), W_OK) == 0);
  std::FILE* stream = replaceable ? std::fopen(draft.c_str(), "wbx") : nullptr;
  if (stream == nullptr && (!replaceable || errno == EACCES)) {
    // A pipe, a device or a file in a folder that is not ours can only be written where it is.
    return write_and_close(std::fopen(path.c_str(), "wb"), bytes);
  }
  if (stream == nullptr) {
    return system_error("write");
  }
  std::optional<Error> error = write_and_close(stream, bytes);
  if (!error && fs::exists(old)) {
    fs::permissions(draft, old.permissions(), unknown);
  }
  if (!error && std::rename(draft.c_str(), target.c_str()) != 0) {
    error = system_error("write");
  }
  if (error) {
    std::remove(draft.c_str());
  }
  return error;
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
