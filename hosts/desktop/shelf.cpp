#include "desktop/shelf.hpp"

#include <fstream>

#include "cave/limits.hpp"
#include "desktop/files.hpp"

namespace rockfall::desktop {
namespace {

// No set is stored on a disk that would then have less room than this for the save and the runs.
constexpr std::uintmax_t room_for_play = 8 * limits::megabyte;

std::string first_line_of(const std::filesystem::path& path) {
  std::string line;
  std::ifstream file(path, std::ios::binary);
  std::getline(file, line);
  return line;
}

Result<std::string> cards_in(const std::filesystem::path& folder) {
  remove_abandoned_temporaries(folder, "");
  std::string cards;
  std::error_code error;
  for (std::filesystem::directory_iterator at(folder, error), end; !error && at != end;
       at.increment(error)) {
    std::error_code ignored;
    const std::string card = at->is_regular_file(ignored) ? first_line_of(at->path()) : "";
    // A card starts with its id, which sets it apart from any stray file.
    if (card.starts_with(at->path().filename().string() + "\t")) {
      cards.append(card).append("\n");
    }
  }
  if (error && error != std::errc::no_such_file_or_directory) {
    return Error{"cannot read " + folder.string() + ": " + error.message()};
  }
  return cards;
}

Result<std::string> store_record(const std::filesystem::path& path, std::string_view record,
                                 Durability durability) {
  std::error_code unknown;
  std::filesystem::create_directory(path.parent_path(), unknown);
  const std::uintmax_t room = std::filesystem::space(path.parent_path(), unknown).available;
  if (!unknown && room < record.size() + room_for_play) {
    return Error{"the disk is nearly full"};
  }
  const std::optional<Error> error = replace_file(path, record, durability);
  return error ? Result<std::string>(*error) : std::string();
}

}  // namespace

Result<std::string> use_shelf_in(const std::filesystem::path& folder, app::ShelfTask task,
                                 std::string_view id, std::string_view record) {
  const std::filesystem::path path = folder / id;
  switch (task) {
    case app::ShelfTask::list:
      return cards_in(folder);
    case app::ShelfTask::check:
      return first_line_of(path);
    case app::ShelfTask::fetch: {
      auto text = read_file(path);
      return text ? Result<std::string>(std::move(*text).value_or("")) : text.error();
    }
    case app::ShelfTask::store:
      return store_record(path, record, Durability::until_shutdown);
    case app::ShelfTask::store_durably:
      return store_record(path, record, Durability::through_power_cuts);
    case app::ShelfTask::remove:
      break;
  }
  std::error_code error;
  std::filesystem::remove(path, error);
  return error ? Result<std::string>(Error{error.message()}) : std::string();
}

}  // namespace rockfall::desktop
