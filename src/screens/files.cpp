#include "screens/files.hpp"

#include <utility>

#include "format/encoding.hpp"
#include "format/text.hpp"
#include "storage/set_transfer.hpp"

namespace rockfall::app::screens {
namespace {

// Chooses a file or a folder, on a host that has no chooser of its own.
class FileBrowser final : public Screen {
 public:
  FileBrowser(ScreenContext& context, Chooser chooser)
      : Screen({.name = "file-browser", .focus_on_first = true}),
        context_(context),
        chooser_(chooser) {
    visit("");
  }

  void build(MenuBuilder& menu) override {
    menu.title(chooser_ == Chooser::folder ? "Open a folder" : "Open a file", MenuStyle::gallery);
    menu.subtitle(format::as_one_line(trouble_.empty() ? folder_.path : trouble_));
    std::optional<FolderEntry> chosen;
    const int count = static_cast<int>(folder_.entries.size());
    for (const int at : menu.scroll_through(context_.thumbnails.grid(0, count), count)) {
      const FolderEntry& entry = folder_.entries[at];
      if (menu.tile(
              "entry-" + std::to_string(at), format::as_one_line(entry.name),
              {.note = entry.is_folder
                           ? "Folder"
                           : format::counted(static_cast<std::int64_t>(entry.size), "byte")})) {
        chosen = entry;
      }
    }
    if (menu.action("up", "Up a folder", {.dimmed = folder_.parent.empty()})) {
      chosen = {.path = folder_.parent, .is_folder = true};
    }
    if (menu.action("folder", "Open this folder", {.primary = chooser_ == Chooser::folder})) {
      open(context_.platform.files_under(folder_.path));
    }
    back_button(menu, context_.requests);
    if (chosen && chosen->is_folder) {
      visit(chosen->path);
      menu.reopen_at(0);
    } else if (chosen) {
      open({*chosen});
    }
  }

 private:
  // Stays where it is if the folder cannot be read.
  void visit(std::string_view path) {
    auto listed = context_.platform.list_folder(path);
    trouble_ = listed ? "" : listed.error().message;
    if (listed) {
      folder_ = std::move(*listed);
    }
  }

  void open(std::vector<FolderEntry> files) {
    context_.requests.close();
    context_.requests.add(OpenFiles{std::move(files)});
  }

  ScreenContext& context_;
  Chooser chooser_;
  Folder folder_;
  std::string trouble_;
};

}  // namespace

void ask_for_file(ScreenContext& context, Chooser chooser) {
  // The page has a chooser, and is the smaller for leaving this one out.
  constexpr bool can_browse = ROCKFALL_DRAWN_MENUS;
  if (!context.platform.ask_for_files(chooser) && can_browse) {
    context.requests.open(std::make_unique<FileBrowser>(context, chooser));
  }
}

void refuse_file(Requests& requests, std::string_view name, std::string_view why) {
  requests.tell("That cannot be opened", format::in_quotes(name).append(": ").append(why) + ".");
}

std::string file_name_for(std::string_view title, std::string_view kind) {
  constexpr std::size_t longest_stem = 40;
  std::string name = "rockfall-";
  for (char letter : std::string(title.substr(0, longest_stem)) + " ") {
    letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
      name += letter;
    } else if (!name.ends_with('-')) {
      name += '-';
    }
  }
  return name.append(kind) + ".bd";
}

void offer_file(ScreenContext& context, std::string_view name, std::string_view bytes,
                std::string_view caution) {
  if (const auto where = context.platform.offer_file(name, bytes)) {
    context.requests.tell(
        context.platform.may_drop_files() ? "Check your downloads" : "Your file is ready",
        std::string(caution) + *where);
  } else {
    context.requests.tell("The file could not be written", where.error().message);
  }
}

void export_save(ScreenContext& context) {
  context.requests.add(AwaitShelf{[&context] {
    Storage& storage = context.storage;
    const std::optional<Export> made = export_with_sets(storage.saves, storage.library);
    if (!made) {
      return false;
    }
    std::string caution;
    if (const Shelf& shelf = storage.library.shelf();
        shelf.any() && !shelf.list_failure().empty()) {
      caution = "It leaves out your sets: " + shelf.list_failure() + ". ";
    } else if (made->left_out > 0) {
      caution = "To stay within the limit on a file, it leaves out " +
                format::with_commas(made->left_out) + " of your largest sets or drafts. ";
    }
    offer_file(context, "rockfall-save.txt", made->text, caution);
    return true;
  }});
}

void show_uncopied(Requests& requests, std::string text) {
  requests.tell("Copy this by hand", std::move(text));
}

}  // namespace rockfall::app::screens
