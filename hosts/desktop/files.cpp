#include "desktop/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <charconv>
#include <csignal>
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

// Makes a rename survive a power cut. Some file systems cannot, and the file is whole either way.
void flush_folder(const std::filesystem::path& folder) {
  if (const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY); descriptor >= 0) {
    fsync(descriptor);
    close(descriptor);
  }
}

// A temporary file is named NAME.PROCESS.tmp, since two windows may save at once.
std::string temporary_name_for(const std::filesystem::path& path) {
  return path.string() + "." + std::to_string(getpid()) + ".tmp";
}

// The process that wrote a temporary file, or 0 for any other file.
pid_t writer_of(const std::filesystem::path& path) {
  const std::string number = path.stem().extension().string();
  if (path.extension() != ".tmp" || number.empty()) {
    return 0;
  }
  pid_t process = 0;
  const char* const end = number.data() + number.size();
  return std::from_chars(number.data() + 1, end, process).ptr == end && process > 0 ? process : 0;
}

bool has_ended(pid_t process) {
  constexpr int no_signal = 0;  // Sending this only asks whether the process exists.
  return kill(process, no_signal) != 0 && errno == ESRCH;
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
  const std::string temporary = temporary_name_for(path);
  const File file(std::fopen(temporary.c_str(), "wb"));
  if (!file || !write_all(file.get(), text, durability) ||
      std::rename(temporary.c_str(), path.c_str()) != 0) {
    const Error error = system_error("cannot write", path);
    std::remove(temporary.c_str());
    return error;
  }
  if (durability == Durability::through_power_cuts) {
    flush_folder(path.parent_path());
  }
  return std::nullopt;
}

bool is_temporary(const std::filesystem::path& path) {
  return writer_of(path) != 0;
}

void remove_abandoned_temporaries(const std::filesystem::path& folder, std::string_view prefix) {
  std::error_code error;
  for (std::filesystem::directory_iterator at(folder, error), end; !error && at != end;
       at.increment(error)) {
    const std::filesystem::path& path = at->path();
    if (path.filename().string().starts_with(prefix) && is_temporary(path) &&
        has_ended(writer_of(path))) {
      std::remove(path.c_str());
    }
  }
}

}  // namespace rockfall::desktop
