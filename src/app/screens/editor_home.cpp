// The ways into the editor: a blank cave, a generated one, a file, or a kept draft.
#include <algorithm>
#include <utility>

#include "app/editing/desk.hpp"
#include "app/editing/editing.hpp"
#include "app/editing/screens.hpp"
#include "app/files.hpp"
#include "app/screens.hpp"
#include "app/session.hpp"
#include "cave/limits.hpp"

namespace rockfall::app {
namespace {

using editor::Draft;
using editor::Ruleset;

void reopen(Session& session, const std::string& document) {
  keep_draft(session);
  const auto kept = session.desk().drafts.find(document);
  if (!kept) {
    session.tell("That draft is gone", "It was deleted in another tab, or set aside as damaged.");
  } else if (const auto error = edit_file(session, kept->text, kept->cave, kept->level)) {
    session.tell("That draft cannot be opened", error->message);
  } else {
    session.desk().drafts.resume(*kept);
  }
}

void run_drafts(MenuBuilder& menu, Session& session) {
  constexpr int per_page = 5;
  const std::vector<KeptDraft> all = session.desk().drafts.list();
  const int count = static_cast<int>(all.size());
  int& page = session.desk().drafts_page;
  menu.title("Your drafts");
  for (int at = page * per_page; at < std::min(count, (page + 1) * per_page); ++at) {
    const KeptDraft& kept = all[at];
    std::string note = kept.caves == 1 ? "One cave" : std::to_string(kept.caves) + " caves";
    if (menu.button(kept.document, kept.title, {.note = note + (at == 0 ? ", the latest" : "")})) {
      reopen(session, kept.document);
    }
  }
  menu.pages(page, (count + per_page - 1) / per_page);
  screens::back_button(menu, session);
}

void run_generated(MenuBuilder& menu, Session& session) {
  Desk& desk = session.desk();
  std::vector<std::string> modes;
  modes.reserve(dealt_modes.size());
  for (const Mode mode : dealt_modes) {
    modes.emplace_back(title_of(mode));
  }
  menu.title("Generated cave");
  menu.say("Start from any cave of the game. Later ones are harder.");
  menu.list("mode", "Mode", desk.mode, std::move(modes));
  menu.number("number", "Cave", desk.number,
              {.minimum = 1, .maximum = limits::cave_number - 1, .typed = true});
  if (menu.button("edit", "Edit it", {.primary = true})) {
    open_editor(session,
                Draft::of(session.stock().take({dealt_modes[desk.mode], desk.number}).cave));
  }
  screens::back_button(menu, session);
}

const Screen drafts{"editor-drafts", run_drafts};
const Screen generated{"editor-generated", run_generated};

void run_home(MenuBuilder& menu, Session& session) {
  menu.title("Editor");
  menu.say("Draw a cave, and see at once whether it can be won.");
  if (!session.saves().documents().list("draft-").empty() &&
      menu.button("drafts", "Your drafts", {.primary = true})) {
    session.desk().drafts_page = 0;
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
  screens::open_code_button(menu, session);
  screens::back_button(menu, session);
}

}  // namespace

const Screen screens::editor_home{"editor-home", run_home};

void keep_draft(Session& session) {
  if (session.editing() == nullptr) {
    return;
  }
  Desk& desk = session.desk();
  desk.drafts.keep(session.editing()->draft());
  const std::string failure(session.saves().documents().failure());
  if (failure.empty()) {
    desk.warned = false;
  } else if (!desk.warned && desk.drafts.stored() && session.playing() == nullptr &&
             session.menus().menu() == nullptr) {
    desk.warned = true;
    session.tell("Save your draft as a file", "It could not be stored: " + failure);
  }
}

void open_editor(Session& session, Draft draft) {
  keep_draft(session);
  session.desk().drafts.close();
  session.edit(std::move(draft));
  session.desk().drafts.begin(session.editing()->draft());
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

bool editor_in_front(Session& session) {
  const Menu* menu = session.menus().menu();
  return (session.editing() != nullptr && session.playing() == nullptr) ||
         (menu != nullptr && menu->id.starts_with("editor-"));
}

bool arrive_in_editor(Session& session, std::string_view link) {
  if (const auto kept = session.desk().drafts.arrive(link)) {
    reopen(session, kept->document);
    return true;
  }
  if (link == "editor") {
    session.show_title();
    session.menus().open(screens::editor_home);
  }
  return link == "editor";
}

}  // namespace rockfall::app
