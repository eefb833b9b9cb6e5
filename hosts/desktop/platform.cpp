#include "desktop/platform.hpp"

#include <ctime>

#include "desktop/files.hpp"
#include "desktop/folders.hpp"
#include "desktop/shelf.hpp"

namespace rockfall::desktop {

Platform::Platform(Window& window) : window_(window), folder_(data_folder()) {
  if (folder_) {
    remove_abandoned_temporaries(*folder_, "");
  }
}

Result<std::optional<std::string>> Platform::load(std::string_view name) {
  if (!folder_) {
    return folder_.error();
  }
  return desktop::read_file(*folder_ / name);
}

std::optional<Error> Platform::store(std::string_view name, std::string_view text) {
  if (!folder_) {
    return folder_.error();
  }
  return replace_file(*folder_ / name, text, Durability::through_power_cuts);
}

std::optional<Error> Platform::store_in_passing(std::string_view name, std::string_view text) {
  if (!folder_) {
    return folder_.error();
  }
  return replace_file(*folder_ / name, text, Durability::until_shutdown);
}

void Platform::remove(std::string_view name) {
  if (std::error_code ignored; folder_) {
    std::filesystem::remove(*folder_ / name, ignored);
  }
}

std::vector<std::string> Platform::stored_names() {
  std::vector<std::string> names;
  if (const auto listed = folder_ ? read_folder(*folder_) : folder_.error()) {
    for (const app::FolderEntry& entry : listed->entries) {
      if (!entry.is_folder && !is_temporary(entry.name)) {
        names.push_back(entry.name);
      }
    }
  }
  return names;
}

app::Eventual Platform::use_shelf(app::ShelfTask task, std::string_view id,
                                  std::string_view record) {
  return folder_ ? use_shelf_in(*folder_ / "sets", task, id, record) : folder_.error();
}

Result<std::string> Platform::offer_file(std::string_view name, std::string_view bytes) {
  const std::filesystem::path folder = downloads_folder();
  remove_abandoned_temporaries(folder, "rockfall-");
  const std::filesystem::path path = unused_path(folder, name);
  if (auto error = replace_file(path, bytes, Durability::through_power_cuts)) {
    return *error;
  }
  return "It is at " + path.string();
}

Result<app::Folder> Platform::list_folder(std::string_view path) {
  return read_folder(path.empty() ? downloads_folder() : path);
}

std::vector<app::FolderEntry> Platform::files_under(std::string_view path) {
  return files_at(path);
}

app::Eventual Platform::read_file(std::string_view path) {
  return read_chosen_file(path);
}

bool Platform::copy_text(std::string_view text) {
  return SDL_SetClipboardText(std::string(text).c_str()) == 0;
}

std::string Platform::copied_text() {
  const Owned<char> text(SDL_GetClipboardText());
  return text ? text.get() : "";
}

std::string Platform::address() {
  return ROCKFALL_ADDRESS;
}

Day Platform::today() {
  constexpr int year_zero = 1900;
  const std::time_t now = std::time(nullptr);
  const std::tm* local = std::localtime(&now);  // NOLINT(concurrency-mt-unsafe): one thread asks.
  return local != nullptr ? day_of(year_zero + local->tm_year, local->tm_mon + 1, local->tm_mday)
                          : first_day;
}

}  // namespace rockfall::desktop
