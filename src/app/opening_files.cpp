// Where files go: one by itself opens at once, and several, a folder or a zip go to the importer.
#include <utility>

#include "app/files.hpp"
#include "app/navigator.hpp"
#include "cave/limits.hpp"
#include "format/text.hpp"
#include "screens/files.hpp"

namespace rockfall::app {

void Navigator::apply(OpenFile file) {
  if (format::is_zip(file.bytes) || screens_.storage.importer.active()) {
    show_importer().add(std::move(file.name), std::move(file.bytes));
    stack_.menus().refresh();
    return;
  }
  const Menu* menu = stack_.menu();
  const bool in_editor =
      stack_.top_as<Edit>() != nullptr || (menu != nullptr && menu->id.starts_with("editor-"));
  open_file(screens_, file, in_editor ? CavesGoTo::editor : CavesGoTo::library);
}

void Navigator::apply(OpenFiles wanted) {
  std::vector<FolderEntry>& files = wanted.files;
  if (files.empty()) {
    apply(Notice{"That cannot be opened", "There is no file in it."});
  } else if (std::ssize(files) > limits::files_at_once) {
    apply(Notice{"That cannot be opened", "It has more files than the limit of " +
                                              format::with_commas(limits::files_at_once) + "."});
  } else if (files.size() > 1 || !lone_file_.empty() || screens_.storage.importer.active()) {
    SetImporter& importer = show_importer();
    importer.add(std::exchange(lone_file_, {}));
    importer.add(std::move(files));
    stack_.menus().refresh();
  } else if (const std::optional<Error> error = refuse_size(files.front().size)) {
    screens::refuse_file(screens_.requests, files.front().name, error->message);
  } else {
    lone_file_ = std::move(files);
    work_on_files();
  }
}

bool Navigator::work_on_files() {
  if (lone_file_.empty()) {
    return screens_.storage.importer.work();
  }
  Eventual bytes = screens_.platform.read_file(lone_file_.front().path);
  if (!bytes) {
    return false;
  }
  const std::string name = std::exchange(lone_file_, {}).front().name;
  if (*bytes) {
    screens_.requests.add(OpenFile{name, std::move(**bytes)});
  } else {
    screens::refuse_file(screens_.requests, name, bytes->error().message);
  }
  return true;
}

SetImporter& Navigator::show_importer() {
  SetImporter& importer = screens_.storage.importer;
  if (!importer.active()) {
    importer.reset_tally();
  }
  if (!stack_.menus().shows(screens::importing_name)) {
    show_title(Cause::player);
    apply(screens::sets(screens_));
    apply(screens::importing(screens_));
  }
  return importer;
}

}  // namespace rockfall::app
