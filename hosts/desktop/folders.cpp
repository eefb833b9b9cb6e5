#include "desktop/folders.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <tuple>

#include "cave/limits.hpp"
#include "desktop/files.hpp"
#include "desktop/sdl.hpp"

namespace rockfall::desktop {

namespace fs = std::filesystem;

namespace {

// Asks freedesktop.org's own tool. It answers with the home folder if the user has chosen none.
fs::path chosen_downloads_folder() {
  std::FILE* const tool = popen("xdg-user-dir DOWNLOAD 2>/dev/null", "r");
  if (tool == nullptr) {
    return {};
  }
  std::array<char, PATH_MAX> answer{};
  const std::string_view line(answer.data(), std::fread(answer.data(), 1, answer.size(), tool));
  pclose(tool);
  return line.substr(0, line.find('\n'));
}

// A link to a folder is not followed, since it may lead round in a circle.
void gather_files(const app::FolderEntry& entry, std::vector<app::FolderEntry>& files) {
  const Result<app::Folder> folder = entry.is_folder ? read_folder(entry.path) : Error{};
  if (!folder) {
    files.push_back(entry);
    return;
  }
  for (app::FolderEntry inner : folder->entries) {
    inner.name = entry.name + "/" + inner.name;
    if (std::error_code ignored; std::ssize(files) <= limits::files_at_once &&
                                 !(inner.is_folder && fs::is_symlink(inner.path, ignored))) {
      gather_files(inner, files);
    }
  }
}

}  // namespace

Result<fs::path> data_folder() {
  // An empty variable means the default, but SDL would take it for a path.
  if (const char* chosen = std::getenv("XDG_DATA_HOME"); chosen != nullptr && *chosen == '\0') {
    unsetenv("XDG_DATA_HOME");
  }
  const Owned<char> folder(SDL_GetPrefPath("", "rockfall"));
  if (!folder) {
    return sdl_error("cannot use the data folder");
  }
  return fs::path(folder.get());
}

fs::path downloads_folder() {
  std::error_code ignored;
  if (const char* home = std::getenv("HOME")) {
    if (fs::path chosen = chosen_downloads_folder();
        fs::is_directory(chosen, ignored) && !fs::equivalent(chosen, home, ignored)) {
      return chosen;
    }
    for (const fs::path& folder : {fs::path(home) / "Downloads", fs::path(home)}) {
      if (fs::is_directory(folder, ignored)) {
        return folder;
      }
    }
  }
  return fs::current_path(ignored);
}

fs::path unused_path(const fs::path& folder, std::string_view name) {
  const fs::path plain = fs::path(name).filename();
  fs::path path = folder / plain;
  std::error_code ignored;
  for (int copy = 2; fs::exists(path, ignored); ++copy) {
    path =
        folder / plain.stem().concat("-" + std::to_string(copy)).concat(plain.extension().string());
  }
  return path;
}

Result<app::Folder> read_folder(const fs::path& path) {
  app::Folder folder{path.string(), path.has_relative_path() ? path.parent_path().string() : ""};
  std::error_code error;
  for (fs::directory_iterator at(path, error); !error && at != fs::directory_iterator();
       at.increment(error)) {
    std::error_code ignored;
    const std::string name = at->path().filename().string();
    const bool is_folder = at->is_directory(ignored);
    if (!name.starts_with('.') && (is_folder || at->is_regular_file(ignored))) {
      folder.entries.push_back(
          {name, at->path().string(), is_folder, is_folder ? 0 : at->file_size(ignored)});
    }
  }
  if (error) {
    return Error{"cannot read " + path.string() + ": " + error.message()};
  }
  std::ranges::sort(folder.entries, {}, [](const app::FolderEntry& entry) {
    return std::tie(entry.is_folder, entry.name);
  });
  return folder;
}

std::vector<app::FolderEntry> files_at(const fs::path& path) {
  std::error_code unknown;
  const bool is_folder = fs::is_directory(path, unknown);
  // A folder may be given as "." or with a slash at its end.
  const fs::path named = is_folder ? fs::weakly_canonical(path, unknown) : path;
  const std::uintmax_t size = fs::file_size(path, unknown);
  std::vector<app::FolderEntry> files;
  gather_files({named.filename().string(), path.string(), is_folder, unknown ? 0 : size}, files);
  return files;
}

Result<std::string> read_chosen_file(const fs::path& path) {
  if (std::error_code error; !fs::is_regular_file(path, error)) {
    return Error{"cannot read " + path.string() + ": " +
                 (error ? error.message() : "it is not a file")};
  }
  auto text = read_file(path);
  if (!text) {
    return text.error();
  }
  return std::move(*text).value_or("");
}

}  // namespace rockfall::desktop
