// The screens and controls that other files use. Each is one function, in a file under screens/.
#pragma once

#include "app/menus/menu_stack.hpp"
#include "base/date.hpp"

namespace rockfall::app::screens {

extern const Screen title;
extern const Screen more;
extern const Screen how_to_play;
extern const Screen about;
extern const Screen settings;
extern const Screen keys;
extern const Screen new_key;
extern const Screen notice;
extern const Screen file_browser;
extern const Screen caves;
extern const Screen sets;
extern const Screen set;
extern const Screen about_set;
extern const Screen remove_set;
extern const Screen set_cave;
extern const Screen replays;
extern const Screen save;
extern const Screen share;
extern const Screen shared;
extern const Screen first_help;
extern const Screen paused;
extern const Screen game_over;
extern const Screen complete;

void open_button(MenuBuilder& menu, Session& session, const Screen& screen, std::string_view id,
                 std::string_view label, ButtonLook look = {});
// The last control of a screen that lies over another.
void back_button(MenuBuilder& menu, Session& session, ButtonLook look = {});
// A button that starts each mode. The first has this look, but for its note.
void mode_buttons(MenuBuilder& menu, Session& session, const ButtonLook& first);
// Answers the `new_key` screen. False if that key cannot be bound.
bool take_new_key(Session& session, std::string_view code);
// Shows nothing unless there is an unfinished run.
void continue_button(MenuBuilder& menu, Session& session);
void caves_button(MenuBuilder& menu, Session& session);
void daily_button(MenuBuilder& menu, Session& session);
// It may start a run, which ends the one in progress.
void daily_result(MenuBuilder& menu, Session& session, Day day);
// What the pause menu shows while a replay is watched.
void watching_menu(MenuBuilder& menu, Session& session);
// Starts the replay of a file that was saved as one, whose set has just been opened.
void watch_if_recorded(Session& session);
void open_code_button(MenuBuilder& menu, Session& session);
// Says what went wrong with the save, if anything, and offers it as a file if it cannot be stored.
void save_trouble(MenuBuilder& menu, Session& session);

}  // namespace rockfall::app::screens
