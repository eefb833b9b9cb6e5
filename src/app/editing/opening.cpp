#include "app/editing/opening.hpp"

#include <utility>

#include "app/editing/editing.hpp"
#include "app/editing/editor_menu_state.hpp"
#include "app/editing/screens.hpp"
#include "app/session.hpp"

namespace rockfall::app {

using editor::Draft;

void keep_draft(Session& session) {
  if (session.editing() == nullptr) {
    return;
  }
  EditorMenuState& editor_menus = session.editor_menus();
  editor_menus.drafts.keep(session.editing()->draft());
  const std::string failure(session.saves().documents().failure());
  if (failure.empty()) {
    editor_menus.warned = false;
  } else if (!editor_menus.warned && editor_menus.drafts.stored() && session.playing() == nullptr &&
             session.menus().menu() == nullptr) {
    editor_menus.warned = true;
    session.tell("Save your draft as a file", "It could not be stored: " + failure);
  }
}

void open_editor(Session& session, Draft draft) {
  keep_draft(session);
  session.editor_menus().drafts.close();
  session.edit(std::move(draft));
  session.editor_menus().drafts.begin(session.editing()->draft());
}

std::optional<Error> edit_file(Session& session, std::string_view bytes, int cave, int level) {
  Result<Draft> draft = Draft::open(bytes, cave);
  if (!draft) {
    return draft.error();
  }
  draft->set_level(level);
  open_editor(session, std::move(*draft));
  return std::nullopt;
}

void reopen_draft(Session& session, const std::string& document) {
  keep_draft(session);
  const auto kept = session.editor_menus().drafts.find(document);
  if (!kept) {
    session.tell("That draft is gone", "It was deleted in another tab, or set aside as damaged.");
  } else if (const auto error = edit_file(session, kept->text, kept->cave, kept->level)) {
    session.tell("That draft cannot be opened", error->message);
  } else {
    session.editor_menus().drafts.resume(*kept);
  }
}

bool files_go_to_editor(Session& session) {
  const Menu* menu = session.menus().menu();
  return (session.editing() != nullptr && session.playing() == nullptr) ||
         (menu != nullptr && menu->id.starts_with("editor-"));
}

bool arrive_in_editor(Session& session, std::string_view link) {
  if (const auto kept = session.editor_menus().drafts.arrive(link)) {
    reopen_draft(session, kept->document);
    return true;
  }
  if (link == "editor") {
    session.show_title();
    session.menus().open(screens::editor_home);
  }
  return link == "editor";
}

}  // namespace rockfall::app
