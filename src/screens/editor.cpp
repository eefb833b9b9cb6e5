// The menu over the editor, and the caves of the set that is being edited.
#include <algorithm>

#include "activities/edit.hpp"
#include "format/text.hpp"
#include "screens/files.hpp"

namespace rockfall::app::screens {
namespace {

using editor::Draft;

bool small_button(MenuBuilder& menu, std::string_view id, std::string_view label) {
  return menu.button(id, label, {.compact = true});
}

void keep_solvers_win(Draft& draft, const editor::Finding& finding) {
  if (finding.verdict == editor::Verdict::proven || finding.verdict == editor::Verdict::fast) {
    draft.keep_proof(finding.moves);
  }
}

// The draft as a file, with a replay for each cave whose win a short search finds.
std::string text_with_proofs(Edit& edit) {
  // The author waits for these searches.
  constexpr play::Effort effort_for_file = 200'000;
  constexpr play::Effort cost_of_reading_cave = 2'000;
  Draft copy = edit.draft();
  keep_solvers_win(copy, edit.settled_finding());
  const int present = copy.current();
  play::Effort spent = 0;
  for (int cave = 0; cave < copy.cave_count() && spent < effort_for_file; ++cave) {
    copy.select(cave);
    spent += cost_of_reading_cave;
    if (cave != present) {
      editor::Judge judge;
      judge.consider(copy);
      spent += judge.hurry();
      keep_solvers_win(copy, judge.finding());
    }
  }
  return copy.text();
}

ScreenPointer discard(ScreenContext& context, const Draft& draft) {
  return screen_of({"editor-discard"}, [&context, &draft](MenuBuilder& menu) {
    menu.title("Delete this draft?");
    menu.say(title_of(draft) + " will be gone for good. Files that you saved are untouched.");
    if (menu.button("keep", "Keep it", {.primary = true})) {
      context.requests.close();
    }
    if (menu.button("delete", "Delete")) {
      context.storage.drafts.discard(draft);
      context.requests.add(Navigation::show_title);
      context.requests.open(editor_home(context));
    }
  });
}

ScreenPointer file_problems(Requests& requests, const std::vector<std::string>& problems) {
  return screen_of({"editor-problems"}, [&requests, problems](MenuBuilder& menu) {
    menu.title("Problems in this cave", MenuStyle::page);
    for (const std::string& problem : problems) {
      menu.say(problem);
    }
    back_button(menu, requests);
  });
}

// True if it was chosen.
bool offer_cave(MenuBuilder& menu, Thumbnails& thumbnails, const Draft& draft, int index) {
  const Result<AnyCave> cave = draft.cave(index);
  const std::string number = std::to_string(index + 1);
  ButtonLook look{.note = cave ? "Cave " + number : "Cannot be played",
                  .primary = index == draft.current()};
  // The id changes with the cave, since the page paints a tile's picture only once.
  std::string id = "cave-" + number;
  if (cave) {
    id += "-" + play::identity_of(*cave) + std::to_string(draft.level());
    if (!thumbnails.find(id)) {
      thumbnails.paint(id, *cave, index + 1);
    }
    look.picture = thumbnails.find(id);
  }
  return menu.tile(id, draft.name_of(index), look);
}

void offer_changes(MenuBuilder& menu, Draft& draft) {
  if (small_button(menu, "add", "Add")) {
    draft.add_cave(draft.ruleset());
  }
  if (small_button(menu, "duplicate", "Duplicate")) {
    draft.duplicate_cave();
  }
  if (draft.cave_count() > 1) {
    if (small_button(menu, "earlier", "Move earlier")) {
      draft.move_cave(-1);
    }
    if (small_button(menu, "later", "Move later")) {
      draft.move_cave(1);
    }
    if (small_button(menu, "delete", "Delete")) {
      draft.delete_cave();
    }
  }
  if (draft.can_undo() && small_button(menu, "undo", "Undo")) {
    draft.undo();
  }
  if (draft.level_count() > 1 &&
      small_button(menu, "level", "Level " + std::to_string(draft.level()))) {
    draft.set_level((draft.level() % draft.level_count()) + 1);
  }
}

ScreenPointer caves_of_draft(ScreenContext& context, Edit& edit) {
  return screen_of({"editor-caves", "edit"}, [&context, &edit](MenuBuilder& menu) {
    Draft& draft = edit.draft();
    const std::uint64_t revision = draft.revision();
    const GridShape grid = context.thumbnails.grid();
    int page = grid.page_of(draft.current() + 1);
    bool done = false;
    menu.title("Caves of the set", MenuStyle::gallery);
    menu.columns(grid.columns);
    for (const CaveNumber cave : grid.caves_beside(draft.current() + 1, draft.cave_count())) {
      if (offer_cave(menu, context.thumbnails, draft, cave - 1)) {
        done = cave - 1 == draft.current();
        draft.select(cave - 1);
      }
    }
    offer_changes(menu, draft);
    if (menu.pages(page, grid.page_of(draft.cave_count()) + 1)) {
      draft.select(grid.first_on(page) - 1);
    }
    if (menu.button("edit", "Edit cave " + std::to_string(draft.current() + 1)) || done) {
      context.requests.add(Navigation::close_all_screens);
    }
    if (draft.revision() != revision) {
      edit.keep();
      menu.move_focus(draft.current() % grid.tiles());
    }
  });
}

}  // namespace

ScreenPointer editor_menu(ScreenContext& context, Edit& edit) {
  return screen_of({"editor-menu", "resume"}, [&context, &edit](MenuBuilder& menu) {
    Requests& requests = context.requests;
    const Draft& draft = edit.draft();
    menu.title(draft.name_of(draft.current()));
    if (menu.button("resume", "Keep drawing", {.primary = true})) {
      requests.close();
    }
    if (const std::vector<std::string>& problems = edit.state().problems;
        !problems.empty() &&
        menu.button("problems", format::counted(std::ssize(problems), "problem"),
                    {.note = problems.front()})) {
      requests.open(file_problems(requests, problems));
    }
    if (small_button(menu, "test", "Test play")) {
      edit.test_play();
    }
    if (small_button(menu, "proof", "Watch the proof")) {
      edit.watch_win();
    }
    if (menu.button("form", "Name and settings", {.note = "Quota, clock, speed, size and rules"})) {
      requests.open(cave_form(requests, edit));
    }
    const std::string place = "This is cave " + std::to_string(draft.current() + 1) + " of " +
                              std::to_string(draft.cave_count());
    if (menu.button("caves", "Caves of the set", {.note = place})) {
      requests.open(caves_of_draft(context, edit));
    }
    if (small_button(menu, "share", "Share")) {
      edit.share();
    }
    if (small_button(menu, "file", "Save as a file")) {
      offer_file(context, file_name_for(title_of(draft), draft.cave_count() > 1 ? "set" : "cave"),
                 text_with_proofs(edit));
    }
    open_button(menu, context, editor_home, "home", "New or open", {.compact = true});
    if (small_button(menu, "discard", "Delete draft")) {
      requests.open(discard(context, draft));
    }
    save_trouble(menu, context);
    if (menu.button("leave", "Quit to title")) {
      requests.add(Navigation::show_title);
    }
  });
}

}  // namespace rockfall::app::screens
