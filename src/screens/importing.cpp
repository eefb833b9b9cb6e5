// The progress of adding many files to the library, and the list of those that could not be opened.
#include <utility>

#include "format/text.hpp"
#include "play/problems.hpp"
#include "screens/screens.hpp"

namespace rockfall::app::screens {
namespace {

std::string outcome_of(const ImportTally& tally) {
  std::string text;
  const auto add = [&](int count, const char* what) {
    if (count > 0) {
      text += (text.empty() ? "" : " ") + format::counted(count, "file") + what;
    }
  };
  add(tally.known,
      tally.known == 1 ? " was in the library already." : " were in the library already.");
  add(tally.files - tally.done(), " left unread, since you stopped.");
  add(static_cast<int>(tally.refused.size()), " could not be opened.");
  return text;
}

class Importing final : public Screen {
 public:
  explicit Importing(ScreenContext& context)
      : Screen({.name = importing_name, .escape = "done"}), context_(context) {}

  void build(MenuBuilder& menu) override {
    const ImportTally& tally = importer_.tally();
    const std::string added =
        (tally.added > 0 ? format::counted(tally.added, "set") : "No set") + " added";
    const bool was_active = std::exchange(active_, importer_.active());
    if (was_active && !active_) {
      context_.platform.announce(added);
    }
    menu.title(active_ ? "Adding sets" : added, MenuStyle::page);
    menu.subtitle(format::with_commas(tally.done()) + " of " +
                  format::counted(tally.files, "file") + " read");
    menu.say({}, {}, context_.thumbnails.gauge(tally.done(), tally.files));
    // While the work goes on, a growing text would move the button from under the pointer.
    if (!active_) {
      say_if_sets_are_unkept(menu, context_.storage.library.shelf());
      if (const std::string outcome = outcome_of(tally); !outcome.empty()) {
        menu.say(outcome);
      }
      list_refused(menu, tally.refused);
    }
    if (menu.action("done", active_ ? "Stop" : "To the library", {.primary = true})) {
      active_ ? importer_.stop() : context_.requests.close();
    }
  }

 private:
  void list_refused(MenuBuilder& menu, const std::vector<RefusedFile>& refused) {
    TileGrid grid = context_.thumbnails.grid_in_columns(0, 1);
    grid.note_lines = 2;
    for (const int at : menu.scroll_through(grid, static_cast<int>(refused.size()))) {
      const std::string& path = refused[at].path;
      const std::string why = play::sentence_of({refused[at].why});
      if (menu.tile("refused-" + std::to_string(at), format::file_name_in(path), {.note = why})) {
        context_.requests.tell("That cannot be opened", path + "\n" + why);
      }
    }
  }

  ScreenContext& context_;
  SetImporter& importer_ = context_.storage.importer;
  bool active_ = false;  // As the menu last showed it.
};

}  // namespace

ScreenPointer importing(ScreenContext& context) {
  return std::make_unique<Importing>(context);
}

}  // namespace rockfall::app::screens
