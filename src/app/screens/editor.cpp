// The menu over the editor, and the caves of the set that is being edited.
#include <algorithm>

#include "app/editing/editing.hpp"
#include "app/editing/editor_menu_state.hpp"
#include "app/editing/exporting.hpp"
#include "app/editing/opening.hpp"
#include "app/editing/screens.hpp"
#include "app/editing/test_play.hpp"
#include "app/files.hpp"
#include "app/screens.hpp"
#include "app/session.hpp"

namespace rockfall::app::screens {
namespace {

using editor::Draft;

bool small_button(MenuBuilder& menu, std::string_view id, std::string_view label) {
  return menu.button(id, label, {.compact = true});
}

void run_discard(MenuBuilder& menu, Session& session) {
  const Draft& draft = session.editing()->draft();
  menu.title("Delete this draft?");
  menu.say(title_of(draft) + " will be gone for good. Files that you saved are untouched.");
  if (menu.button("keep", "Keep it", {.primary = true})) {
    session.menus().close();
  }
  if (menu.button("delete", "Delete")) {
    session.editor_menus().drafts.discard(draft);
    session.show_title();
    session.menus().open(editor_home);
  }
}

const Screen discard{"editor-discard", run_discard};

void run_menu(MenuBuilder& menu, Session& session) {
  const Draft& draft = session.editing()->draft();
  menu.title(draft.name_of(draft.current()));
  if (menu.button("resume", "Keep drawing", {.primary = true})) {
    session.menus().close();
  }
  if (small_button(menu, "test", "Test play")) {
    test_play(session);
  }
  if (small_button(menu, "proof", "Watch the proof")) {
    show_proof(session);
  }
  if (menu.button("form", "Name and settings", {.note = "Quota, clock, speed, size and rules"})) {
    open_form(session);
  }
  const std::string place = "This is cave " + std::to_string(draft.current() + 1) + " of " +
                            std::to_string(draft.cave_count());
  if (menu.button("caves", "Caves of the set", {.note = place})) {
    session.menus().open(editor_caves);
  }
  if (small_button(menu, "share", "Share")) {
    share_draft(session);
  }
  if (small_button(menu, "file", "Save as a file")) {
    offer_file(session, file_name_for(title_of(draft), draft.cave_count() > 1 ? "set" : "cave"),
               text_with_proofs(session));
  }
  if (small_button(menu, "home", "New or open")) {
    keep_draft(session);
    session.menus().open(editor_home);
  }
  if (small_button(menu, "discard", "Delete draft")) {
    session.menus().open(discard);
  }
  save_trouble(menu, session);
  if (menu.button("leave", "Quit to title")) {
    session.show_title();
  }
}

// True if it was chosen.
bool offer_cave(MenuBuilder& menu, Session& session, int index) {
  const Draft& draft = session.editing()->draft();
  const Result<AnyCave> cave = draft.cave(index);
  const std::string number = std::to_string(index + 1);
  ButtonLook look{.note = cave ? "Cave " + number : "Cannot be played",
                  .primary = index == draft.current()};
  // The id changes with the cave, since the page paints a tile's picture only once.
  std::string id = "cave-" + number;
  if (cave) {
    id += "-" + play::identity_of(*cave) + std::to_string(draft.level());
    if (!session.thumbnails().find(id)) {
      session.thumbnails().paint(id, *cave, index + 1, session.appearance());
    }
    look.picture = session.thumbnails().find(id);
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
  if (draft.ruleset() == editor::Ruleset::classic &&
      small_button(menu, "level", "Level " + std::to_string(draft.level()))) {
    draft.set_level((draft.level() % classic::levels) + 1);
  }
}

void run_caves(MenuBuilder& menu, Session& session) {
  Draft& draft = session.editing()->draft();
  const std::uint64_t revision = draft.revision();
  const int tiles = session.grid().tiles();
  int page = draft.current() / tiles;
  const int end = std::min(draft.cave_count(), (page + 1) * tiles);
  bool done = false;
  menu.title("Caves of the set", MenuStyle::gallery);
  menu.columns(session.grid().columns);
  for (int index = page * tiles; index < end; ++index) {
    if (offer_cave(menu, session, index)) {
      done = index == draft.current();
      draft.select(index);
    }
  }
  offer_changes(menu, draft);
  if (menu.pages(page, ((draft.cave_count() - 1) / tiles) + 1)) {
    draft.select(page * tiles);
  }
  done = menu.button("edit", "Edit cave " + std::to_string(draft.current() + 1)) || done;
  if (draft.revision() != revision) {
    keep_draft(session);
    // Tiles may have come or gone, and the focus would have slid onto another button.
    session.menus().refresh();
    session.menus().focus(draft.current() % tiles);
  }
  if (done) {
    session.menus().close_all();
  }
}

}  // namespace

const Screen editor_menu{"editor-menu", run_menu, "resume"};
const Screen editor_caves{"editor-caves", run_caves, "edit"};

}  // namespace rockfall::app::screens
