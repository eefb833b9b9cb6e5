// Chooses a file, a page of a folder at a time.
#include "app/screens/file_browser.hpp"

#include "app/files.hpp"
#include "app/screens.hpp"
#include "app/session.hpp"
#include "format/encoding.hpp"

namespace rockfall::app {

void FileBrowser::visit(Platform& platform, std::string_view path) {
  auto listed = platform.list_folder(path);
  trouble = listed ? "" : listed.error().message;
  if (listed) {
    folder = std::move(*listed);
  }
}

namespace screens {
namespace {

constexpr int entries_on_page = 6;

void open_entry(MenuBuilder& menu, Session& session, const FolderEntry& entry) {
  if (entry.is_folder) {
    session.file_browser().visit(session.platform(), entry.path);
    menu.turn_to_first_page();
    session.menus().focus(0);
  } else if (admit_file(session, entry.name, entry.size)) {
    if (const auto bytes = session.platform().read_file(entry.path)) {
      session.menus().close();
      open_file(session, entry.name, *bytes);
    } else {
      session.file_browser().trouble = bytes.error().message;
    }
  }
}

void run_file_browser(MenuBuilder& menu, Session& session) {
  FileBrowser& browser = session.file_browser();
  const int count = static_cast<int>(browser.folder.entries.size());
  menu.title("Open a file");
  menu.say(format::as_one_line(browser.trouble.empty() ? browser.folder.path : browser.trouble));
  for (const int at : menu.on_page(count, entries_on_page)) {
    const FolderEntry entry = browser.folder.entries[at];
    if (menu.button("entry-" + std::to_string(at),
                    format::as_one_line(entry.name) + (entry.is_folder ? "/" : ""))) {
      open_entry(menu, session, entry);
      return;
    }
  }
  menu.page_buttons();
  if (!browser.folder.parent.empty() && menu.button("up", "Up a folder", {.compact = true})) {
    open_entry(menu, session, {.path = browser.folder.parent, .is_folder = true});
  }
  back_button(menu, session, {.compact = true});
}

}  // namespace

const Screen file_browser{"file-browser", run_file_browser};

}  // namespace screens
}  // namespace rockfall::app
