// The player's save: its unfinished runs, taking it elsewhere, and what to do if it cannot be kept.
#include "screens/files.hpp"
#include "storage/kept_runs.hpp"

namespace rockfall::app::screens {
namespace {

// A run that is over is not offered, and nor is one in a set that has been removed.
std::vector<KeptRun> runs_to_continue(ScreenContext& context) {
  std::vector<KeptRun> runs = unfinished_runs(context.storage.documents);
  std::erase_if(
      runs, [&](const KeptRun& kept) { return kept.over() || !context.courses.at(kept.bookmark); });
  return runs;
}

ScreenPointer delete_run(ScreenContext& context, const KeptRun& kept) {
  return screen_of({"delete-run", "keep"}, [&context, kept](MenuBuilder& menu) {
    menu.title("Delete this run?");
    menu.say("The scores and the caves that it has earned stay yours.", kept.summary);
    const bool keep = menu.button("keep", "Keep it", {.primary = true});
    const bool remove = menu.button("delete", "Delete");
    if (remove) {
      context.storage.documents.remove(kept.document);
    }
    if (keep || remove) {
      context.requests.close();
    }
  });
}

ScreenPointer unfinished(ScreenContext& context) {
  return screen_of({"unfinished"}, [&context, deleting = false](MenuBuilder& menu) mutable {
    const std::vector<KeptRun> runs = runs_to_continue(context);
    menu.title(deleting ? "Delete a run" : "Continue");
    if (runs.empty()) {
      menu.say("There is no unfinished run.");
    }
    for (const KeptRun& kept : runs) {
      if (menu.button(kept.document, kept.summary, {.note = title_of_day(kept.day)})) {
        context.requests.add(deleting ? Request(delete_run(context, kept)) : kept);
      }
    }
    if (menu.action("delete", deleting ? "Done deleting" : "Delete a run",
                    {.dimmed = runs.empty()})) {
      deleting = !deleting;
    }
    back_button(menu, context.requests);
  });
}

}  // namespace

ScreenPointer save(ScreenContext& context) {
  return screen_of({"save"}, [&context](MenuBuilder& menu) {
    menu.title("Your save");
    menu.say("Export it to keep a copy or to play elsewhere. Importing adds to what you have.");
    if (const std::string trouble = context.storage.saves.trouble(); !trouble.empty()) {
      menu.say(trouble);
    }
    if (const System& system = context.preferences.system(); system.may_erase_storage) {
      menu.say(std::string("Safari erases it after seven days without a visit, and other browsers "
                           "may when space runs short.") +
               (system.installable ? " It is safe on your home screen: choose Install, or Share "
                                     "and then Add to Home Screen. An iPhone starts there with no "
                                     "save, so export it here and import it there."
                                   : ""));
    }
    if (menu.button("export", "Export", {.compact = true})) {
      export_save(context);
    }
    if (menu.button("import", "Import", {.compact = true})) {
      ask_for_file(context);
    }
    open_button(menu, context, unfinished, "runs", "Unfinished runs");
    back_button(menu, context.requests);
  });
}

void continue_button(MenuBuilder& menu, ScreenContext& context) {
  const std::vector<KeptRun> runs = runs_to_continue(context);
  if (runs.empty()) {
    return;
  }
  const bool several = runs.size() > 1;
  const std::string note = runs.front().summary + (several ? ", or an earlier run" : "");
  if (menu.button("continue", "Continue", {.note = note, .compact = true})) {
    context.requests.add(several ? Request(unfinished(context)) : runs.front());
  }
}

void save_trouble(MenuBuilder& menu, ScreenContext& context) {
  if (const std::string trouble = context.storage.saves.trouble(); !trouble.empty()) {
    menu.say(trouble);
  }
  if (context.storage.saves.failing() &&
      menu.button("export", "Save to a file", {.compact = true})) {
    export_save(context);
  }
  if (const System& system = context.preferences.system();
      context.storage.safekeeping.advises(system)) {
    menu.say(std::string("Browsers can erase your progress. To keep it, ") +
             (system.installable ? "add Rockfall to your home screen, or " : "") +
             "export it from Your save, in Settings.");
  }
}

}  // namespace rockfall::app::screens
