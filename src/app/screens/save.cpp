// The player's save: its unfinished runs, taking it elsewhere, and what to do if it cannot be kept.
#include <cstdint>

#include "app/files.hpp"
#include "app/screens.hpp"
#include "app/session.hpp"

namespace rockfall::app::screens {
namespace {

void run_save(MenuBuilder& menu, Session& session) {
  menu.title("Your save");
  menu.say("Export it to keep a copy or to play elsewhere. Importing adds to what you have.");
  if (const std::string trouble = session.saves().trouble(); !trouble.empty()) {
    menu.say(trouble);
  }
  if (menu.button("export", "Export", {.compact = true})) {
    export_save(session);
  }
  if (menu.button("import", "Import", {.compact = true})) {
    ask_for_file(session);
  }
  back_button(menu, session);
}

void run_unfinished(MenuBuilder& menu, Session& session) {
  menu.title("Continue");
  for (const KeptRun& kept : session.runs().unfinished(SIZE_MAX)) {
    if (menu.button(kept.document, kept.summary)) {
      session.runs().resume(kept);
      return;
    }
  }
  back_button(menu, session);
}

const Screen unfinished{"unfinished", run_unfinished};

}  // namespace

const Screen save{"save", run_save};

void continue_button(MenuBuilder& menu, Session& session) {
  const std::vector<KeptRun> runs = session.runs().unfinished(2);
  if (runs.empty()) {
    return;
  }
  const bool several = runs.size() > 1;
  const std::string note = runs.front().summary + (several ? ", or an earlier run" : "");
  if (!menu.button("continue", "Continue", {.note = note})) {
    return;
  }
  if (several) {
    session.menus().open(unfinished);
  } else {
    session.runs().resume(runs.front());
  }
}

void save_trouble(MenuBuilder& menu, Session& session) {
  if (const std::string trouble = session.saves().trouble(); !trouble.empty()) {
    menu.say(trouble);
  }
  if (session.saves().failing() && menu.button("export", "Save to a file")) {
    export_save(session);
  }
}

}  // namespace rockfall::app::screens
