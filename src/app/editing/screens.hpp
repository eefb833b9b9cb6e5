// The editor's menus, and what the editor asks of the rest of the game.
#pragma once

#include "app/menu_stack.hpp"

namespace rockfall::app {

namespace screens {

extern const Screen editor_home;
extern const Screen editor_menu;
extern const Screen editor_form;
extern const Screen editor_flatten;

}  // namespace screens

// These two tell the author why, if there is nothing to play or to show.
void test_play(Session& session);
void show_proof(Session& session);
// Stores the draft that is being edited, if it has changed.
void keep_draft(Session& session);

}  // namespace rockfall::app
