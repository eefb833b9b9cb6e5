// The editor's menus.
#pragma once

#include "app/menus/menu_stack.hpp"

namespace rockfall::app::screens {

extern const Screen editor_home;
extern const Screen editor_menu;
extern const Screen editor_caves;
// Asks before a stroke makes a cave's five levels one.
extern const Screen editor_flatten;

// Opens the form of the cave's name and settings, at its first group.
void open_form(Session& session);

}  // namespace rockfall::app::screens
