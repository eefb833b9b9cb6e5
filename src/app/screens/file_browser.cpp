// Chooses a file, a page of a folder at a time.
#include "app/file_browser.hpp"

#include <algorithm>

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
    page = 0;
  }
}

namespace screens {
namespace {

constexpr int entries_on_page = 6;

void open_entry(Session& session, const FolderEntry& entry) {
  if (entry.is_folder) {
    session.browser().visit(session.platform(), entry.path);
    session.menus().focus(0);
  } else if (admit_file(session, entry.name, entry.size)) {
    if (const auto bytes = session.platform().read_file(entry.path)) {
      session.menus().close();
      open_file(session, entry.name, *bytes);
    } else {
      session.browser().trouble = bytes.error().message;
    }
  }
}

void run_file_browser(MenuBuilder& menu, Session& session) {
  FileBrowser& browser = session.browser();
  const int count = static_cast<int>(browser.folder.entries.size());
  menu.title("Open a file");
  menu.say(format::as_one_line(browser.trouble.empty() ? browser.folder.path : browser.trouble));
  const int first = browser.page * entries_on_page;
  for (int at = first; at < std::min(count, first + entries_on_page); ++at) {
    const FolderEntry entry = browser.folder.entries[at];
    if (menu.button("entry-" + std::to_string(at),
                    format::as_one_line(entry.name) + (entry.is_folder ? "/" : ""))) {
      open_entry(session, entry);
      return;
    }
  }
  menu.pages(browser.page, (count + entries_on_page - 1) / entries_on_page);
  if (!browser.folder.parent.empty() && menu.button("up", "Up a folder", {.compact = true})) {
    open_entry(session, {.path = browser.folder.parent, .is_folder = true});
  }
  if (menu.button("back", "Back", {.compact = true})) {
    session.menus().close();
  }
}

}  // namespace

const Screen file_browser{"file-browser", run_file_browser};

}  // namespace screens
}  // namespace rockfall::app
