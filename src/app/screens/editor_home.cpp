// The ways into the editor: a blank cave, a generated one, a file, or a kept draft.
#include <algorithm>
#include <utility>

#include "app/editing/editor_menu_state.hpp"
#include "app/editing/opening.hpp"
#include "app/editing/screens.hpp"
#include "app/files.hpp"
#include "app/screens.hpp"
#include "app/session.hpp"
#include "cave/limits.hpp"

namespace rockfall::app::screens {
namespace {

using editor::Draft;
using editor::Ruleset;

void run_drafts(MenuBuilder& menu, Session& session) {
  constexpr int per_page = 5;
  const std::vector<KeptDraft> all = session.editor_menus().drafts.list();
  menu.title("Your drafts");
  for (const int at : menu.on_page(static_cast<int>(all.size()), per_page)) {
    const KeptDraft& kept = all[at];
    std::string note = kept.caves == 1 ? "One cave" : std::to_string(kept.caves) + " caves";
    if (menu.button(kept.document, kept.title, {.note = note + (at == 0 ? ", the latest" : "")})) {
      reopen_draft(session, kept.document);
    }
  }
  menu.page_buttons();
  back_button(menu, session);
}

void run_generated(MenuBuilder& menu, Session& session) {
  EditorMenuState& editor_menus = session.editor_menus();
  std::vector<std::string> modes;
  modes.reserve(all_modes.size());
  for (const Mode mode : all_modes) {
    modes.emplace_back(title_of(mode));
  }
  menu.title("Generated cave");
  menu.say("Start from any cave of the game. Later ones are harder.");
  menu.list("mode", "Mode", editor_menus.mode, std::move(modes));
  menu.number("number", "Cave", editor_menus.number,
              {.minimum = 1, .maximum = limits::cave_number, .typed = true});
  if (menu.button("edit", "Edit it", {.primary = true})) {
    open_editor(
        session,
        Draft::of(session.supply().take({all_modes[editor_menus.mode], editor_menus.number}).cave));
  }
  back_button(menu, session);
}

const Screen drafts{"editor-drafts", run_drafts};
const Screen generated{"editor-generated", run_generated};

void run_home(MenuBuilder& menu, Session& session) {
  menu.title("Editor");
  menu.say("Draw a cave, and see at once whether it can be won.");
  if (session.editor_menus().drafts.any() &&
      menu.button("drafts", "Your drafts", {.primary = true})) {
    session.menus().open(drafts);
  }
  const auto offer_blank = [&](Ruleset ruleset, const char* id, const char* label,
                               const char* note) {
    if (menu.button(id, label, {.note = note})) {
      open_editor(session, Draft::blank(ruleset));
    }
  };
  offer_blank(Ruleset::rockfall, "rockfall", "New Rockfall cave", "Checked as you draw");
  offer_blank(Ruleset::dash, "dash", "New Dash cave", "Checked as you draw");
  offer_blank(Ruleset::classic, "classic", "New classic cave", "Every element; you prove it");
  if (menu.button("generated", "Start from a generated cave", {.compact = true})) {
    session.menus().open(generated);
  }
  if (menu.button("open", "Open a file", {.compact = true})) {
    ask_for_file(session);
  }
  open_code_button(menu, session);
  back_button(menu, session);
}

}  // namespace

const Screen editor_home{"editor-home", run_home};

}  // namespace rockfall::app::screens
