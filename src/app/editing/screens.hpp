// The editor's menus, and what the editor asks of the rest of the game.
#pragma once

#include <optional>

#include "app/menu_stack.hpp"
#include "cave/result.hpp"

namespace rockfall::editor {
class Draft;
}  // namespace rockfall::editor

namespace rockfall::app {

namespace screens {

extern const Screen editor_home;
extern const Screen editor_menu;
extern const Screen editor_form;
extern const Screen editor_caves;
extern const Screen editor_flatten;

// Opens `editor_form` at its first group.
void open_form(Session& session);

}  // namespace screens

// These two tell the author why, if there is nothing to play or to show.
void test_play(Session& session);
void show_proof(Session& session);
// Stores the draft that is being edited, if it has changed.
void keep_draft(Session& session);

// Opens a new draft. The one before it is kept.
void open_editor(Session& session, editor::Draft draft);
std::optional<Error> edit_file(Session& session, std::string_view bytes, int cave = 0,
                               int level = 1);
// Whether a file of caves that is opened now is meant for the editor.
bool editor_in_front(Session& session);
// Follows `#editor`, or on starting goes back to the draft that was open. False if it did neither.
bool arrive_in_editor(Session& session, std::string_view link);

}  // namespace rockfall::app
