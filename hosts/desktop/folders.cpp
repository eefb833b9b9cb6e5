#include "desktop/folders.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "desktop/files.hpp"

namespace rockfall::desktop {

namespace fs = std::filesystem;

fs::path downloads_folder() {
  std::error_code ignored;
  if (const char* home = std::getenv("HOME")) {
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

Result<std::string> read_chosen_file(const fs::path& path) {
  if (std::error_code ignored; !fs::is_regular_file(path, ignored)) {
    return Error{"cannot read " + path.string() + ": it is not a file"};
  }
  auto text = read_file(path);
  if (!text) {
    return text.error();
  }
  return std::move(*text).value_or("");
}

}  // namespace rockfall::desktop
