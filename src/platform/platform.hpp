// What the game asks of its host, and what a host tells of itself.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/date.hpp"
#include "base/result.hpp"

namespace rockfall::app {

enum class KeyPhase : std::uint8_t { down, repeat, up };

struct FolderEntry {
  std::string name;
  std::string path;  // Or whatever else the host knows it by.
  bool is_folder = false;
  std::uint64_t size = 0;
};

enum class Chooser : std::uint8_t { files, folder };

struct Folder {
  std::string path;
  std::string parent;  // Empty at the top.
  std::vector<FolderEntry> entries;
};

// The shelf is where a host keeps the player's sets of caves, apart from all other storage. It
// holds a record under each id, and a record's first line is its card.
enum class ShelfTask : std::uint8_t {
  list,   // Gives every card, one to a line.
  check,  // Gives the card, or an empty text if there is no such record.
  fetch,  // Gives the record, or an empty text.
  store,
  store_durably,  // Answers only once the record would survive a power cut.
  remove,
};

// Empty while the host is still working on it.
using Eventual = std::optional<Result<std::string>>;

class Platform {
 public:
  Platform() = default;
  Platform(const Platform&) = delete;
  Platform& operator=(const Platform&) = delete;
  virtual ~Platform() = default;

  // Storage is texts under plain names, such as "save". Nothing stored yet is not an error.
  virtual Result<std::optional<std::string>> load(std::string_view name) = 0;
  // All or nothing: on failure the earlier text is still there.
  virtual std::optional<Error> store(std::string_view name, std::string_view text) = 0;
  // The same in the middle of play, when there is no time to wait for a disk.
  virtual std::optional<Error> store_in_passing(std::string_view name, std::string_view text) {
    return store(name, text);
  }
  virtual void remove(std::string_view name) = 0;
  // In any order.
  virtual std::vector<std::string> stored_names() = 0;
  // Answers that are not ready at once come to `App::hear_from_shelf`, in the order of their tasks.
  virtual Eventual use_shelf(ShelfTask task, std::string_view id, std::string_view record) = 0;
  // Asks a browser never to erase what is stored. Some put the question to the player.
  virtual void ask_to_keep_storage() {}

  // Hands the player a file, and returns a sentence that says where it went.
  virtual Result<std::string> offer_file(std::string_view name, std::string_view bytes) = 0;
  // True where an offered file may be dropped with no sign, as in a frame of another site's page.
  // The game must then not say that the file is ready.
  virtual bool may_drop_files() { return false; }
  // Opens the host's own chooser, whose answer comes to `App::open_files`. A host that has none
  // returns false, and the game browses with the next two.
  virtual bool ask_for_files(Chooser /*chooser*/) { return false; }
  // An empty path is the folder that offered files go to.
  virtual Result<Folder> list_folder(std::string_view /*path*/) { return Folder{}; }
  // The files in a folder and in those under it, each named by its path from that folder's name on.
  virtual std::vector<FolderEntry> files_under(std::string_view /*path*/) { return {}; }
  // If the bytes are not ready, the game asks again in a later `App::work_on_files`.
  virtual Eventual read_file(std::string_view path) = 0;

  // Puts a text on the clipboard. False if the host refuses, as a browser may.
  virtual bool copy_text(std::string_view /*text*/) { return false; }
  // What the clipboard holds, on a host that may look without asking.
  virtual std::string copied_text() { return {}; }
  // Opens the system's share sheet, where `System` says that there is one. With a file name, those
  // bytes of a PNG go too.
  virtual void share(std::string_view /*text*/, std::string_view /*file_name*/,
                     std::string_view /*png*/) {}
  // Where a friend can open the game, up to the `#`; or nothing, if that is not known.
  virtual std::string address() { return {}; }
  // Takes the link off the page's address, since the player has gone on to something else, and
  // loading the page again should come back to that.
  virtual void forget_link() {}

  // The date on the player's own calendar.
  virtual Day today() { return first_day; }

  // For screen readers, where the host has them.
  virtual void announce(std::string_view /*text*/) {}
  // Scrolls a menu that the host shows, up (-1) or down (1). False if it is at that end already.
  virtual bool scroll_menu(int /*direction*/) { return false; }
  virtual void toggle_full_screen() {}
  virtual void quit() {}
};

// The date on the player's calendar, brought within those that the game knows.
Day today_on(Platform& platform);

// What the host knows of the screen and of the player's wishes. It may change at any time.
struct System {
  bool reduced_motion = false;
  bool can_fill_screen = false;
  bool full_screen = false;
  bool shares_text = false;  // It has a share sheet.
  bool shares_pictures = false;
  bool may_erase_storage =
      false;                 // The game is not installed, and the browser has promised nothing.
  bool installable = false;  // It is served with all that a home screen needs.

  bool operator==(const System&) const = default;
};

// What kind of host it is.
struct Features {
  bool drawn_menus = false;  // Otherwise the host shows `App::menu()` with controls of its own.
  bool can_quit = false;
  bool touch = false;  // A finger is the likely pointer, before any has been seen.
  bool can_open_full_screen = false;
};

}  // namespace rockfall::app
