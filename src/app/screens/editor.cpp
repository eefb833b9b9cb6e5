// The menu over the editor.
#include "app/editing/screens.hpp"
#include "app/session.hpp"

namespace rockfall::app {
namespace screens {
namespace {

void run_editor_menu(MenuBuilder& menu, Session& session) {
  menu.title("Editor");
  if (menu.button("resume", "Back", {.primary = true})) {
    session.menus().close();
  }
}

}  // namespace

const Screen editor_home{"editor-home", run_editor_menu};
const Screen editor_menu{"editor-menu", run_editor_menu, "resume"};
const Screen editor_form{"editor-form", run_editor_menu, "resume"};
const Screen editor_flatten{"editor-flatten", run_editor_menu, "resume"};

}  // namespace screens

void test_play(Session& /*session*/) {}
void show_proof(Session& /*session*/) {}
void keep_draft(Session& /*session*/) {}

}  // namespace rockfall::app
