#include "browser.hpp"

#include <cstdint>

#include "format/text.hpp"

// A text goes out as the address of a std::string_view. One comes in through the glue's queue.
IMPORT("textLength") std::size_t host_text_length();
IMPORT("takeText") void host_take_text(char* destination);
IMPORT("load") int host_load(const std::string_view* name);
IMPORT("store") int host_store(const std::string_view* name, const std::string_view* text);
IMPORT("remove") int host_remove(const std::string_view* name);
IMPORT("storedNames") int host_stored_names();
IMPORT("useShelf")
void host_use_shelf(int task, const std::string_view* id, const std::string_view* record);
IMPORT("download") void host_download(const std::string_view* name, const std::string_view* bytes);
IMPORT("isFramed") bool host_is_framed();
IMPORT("askForFiles") void host_ask_for_files(bool folder);
IMPORT("readFile") int host_read_file(const std::string_view* path);
IMPORT("copyText") bool host_copy_text(const std::string_view* text);
IMPORT("share")
void host_share(const std::string_view* text, const std::string_view* file_name,
                const std::string_view* png);
IMPORT("keepStorage") void host_keep_storage();
IMPORT("address") void host_address();
IMPORT("forgetLink") void host_forget_link();
IMPORT("today") int host_today();
IMPORT("announce") void host_announce(const std::string_view* text);
IMPORT("scrollMenu") bool host_scroll_menu(int direction);
IMPORT("toggleFullScreen") void host_toggle_full_screen();

namespace rockfall::web {
namespace {

// What storage returns. With `text` and `failed`, a text is waiting to be taken.
enum class Reply : std::uint8_t { nothing, text, failed };

}  // namespace

std::string take_text() {
  std::string text(host_text_length(), '\0');
  host_take_text(text.data());
  return text;
}

Result<std::optional<std::string>> Browser::load(std::string_view name) {
  switch (static_cast<Reply>(host_load(&name))) {
    case Reply::nothing:
      return std::optional<std::string>();
    case Reply::text:
      return std::optional(take_text());
    default:
      return Error{take_text()};
  }
}

std::optional<Error> Browser::store(std::string_view name, std::string_view text) {
  if (static_cast<Reply>(host_store(&name, &text)) == Reply::failed) {
    return Error{take_text()};
  }
  return std::nullopt;
}

void Browser::remove(std::string_view name) {
  if (static_cast<Reply>(host_remove(&name)) == Reply::failed) {
    take_text();
  }
}

std::vector<std::string> Browser::stored_names() {
  const auto reply = static_cast<Reply>(host_stored_names());
  const std::string words = take_text();
  std::vector<std::string> names;
  for (std::string_view rest = words; reply == Reply::text && !rest.empty();) {
    names.emplace_back(format::take_word(rest));
  }
  return names;
}

app::Eventual Browser::use_shelf(app::ShelfTask task, std::string_view id,
                                 std::string_view record) {
  host_use_shelf(static_cast<int>(task), &id, &record);
  return std::nullopt;
}

void Browser::ask_to_keep_storage() {
  host_keep_storage();
}

Result<std::string> Browser::offer_file(std::string_view name, std::string_view bytes) {
  host_download(&name, &bytes);
  std::string where = "Look for " + std::string(name) + " among your downloads.";
  if (may_drop_files()) {
    where +=
        " If it is not there, the site around this game forbids downloads, and the game needs a "
        "tab of its own.";
  }
  return where;
}

// A frame cannot tell whether its sandbox forbids downloads.
bool Browser::may_drop_files() {
  return host_is_framed();
}

bool Browser::ask_for_files(app::Chooser chooser) {
  host_ask_for_files(chooser == app::Chooser::folder);
  return true;
}

app::Eventual Browser::read_file(std::string_view path) {
  switch (static_cast<Reply>(host_read_file(&path))) {
    case Reply::nothing:
      return std::nullopt;
    case Reply::text:
      return take_text();
    default:
      return Error{take_text()};
  }
}

bool Browser::copy_text(std::string_view text) {
  return host_copy_text(&text);
}

void Browser::share(std::string_view text, std::string_view file_name, std::string_view png) {
  host_share(&text, &file_name, &png);
}

std::string Browser::address() {
  host_address();
  return take_text();
}

void Browser::forget_link() {
  host_forget_link();
}

Day Browser::today() {
  return host_today();
}

void Browser::announce(std::string_view text) {
  host_announce(&text);
}

bool Browser::scroll_menu(int direction) {
  return host_scroll_menu(direction);
}

void Browser::toggle_full_screen() {
  host_toggle_full_screen();
}

}  // namespace rockfall::web
