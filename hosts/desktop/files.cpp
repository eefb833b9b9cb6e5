#include "desktop/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

namespace rockfall::desktop {
namespace {

struct Close {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Close>;

Error system_error(const std::string& failure, const std::filesystem::path& path) {
  const std::string reason = std::strerror(errno);
  return {failure + " " + path.string() + ": " + reason};
}

bool write_all(std::FILE* file, std::string_view text, Durability durability) {
  return std::fwrite(text.data(), 1, text.size(), file) == text.size() && std::fflush(file) == 0 &&
         (durability == Durability::until_shutdown || fsync(fileno(file)) == 0);
}

// Makes a rename last. Some file systems cannot, and the file is whole either way.
void flush_folder(const std::filesystem::path& folder) {
  if (const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY); descriptor >= 0) {
    fsync(descriptor);
    close(descriptor);
  }
}

}  // namespace

Result<std::optional<std::string>> read_file(const std::filesystem::path& path) {
  const File file(std::fopen(path.c_str(), "rb"));
  if (!file) {
    if (errno == ENOENT) {
      return std::optional<std::string>();
    }
    return system_error("cannot read", path);
  }
  std::string text;
  std::array<char, BUFSIZ> block{};
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
    text.append(block.data(), count);
  }
  if (std::ferror(file.get()) != 0) {
    return system_error("cannot read", path);
  }
  return std::optional(std::move(text));
}

std::optional<Error> replace_file(const std::filesystem::path& path, std::string_view text,
                                  Durability durability) {
  // Named for the process, since two windows may save at once.
  const std::string draft = path.string() + "." + std::to_string(getpid()) + ".tmp";
  const File file(std::fopen(draft.c_str(), "wb"));
  if (!file || !write_all(file.get(), text, durability) ||
      std::rename(draft.c_str(), path.c_str()) != 0) {
    const Error error = system_error("cannot write", path);
    std::remove(draft.c_str());
    return error;
  }
  if (durability == Durability::through_power_cuts) {
    flush_folder(path.parent_path());
  }
  return std::nullopt;
}

}  // namespace rockfall::desktop
