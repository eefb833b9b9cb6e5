// Makes the screens that other files open. Each is in the file that its heading names.
#pragma once

#include <optional>
#include <string_view>

#include "activities/courses/courses.hpp"
#include "activities/requests.hpp"
#include "screens/thumbnails.hpp"
#include "storage/set_list.hpp"

namespace rockfall::app {

class Edit;
class Play;
class Watch;

// What screens show, and where they send their requests. A screen that concerns an activity is
// given that too, and none knows of another's state.
struct ScreenContext {
  Platform& platform;
  Storage& storage;
  Preferences& preferences;
  play::CaveSupply& supply;
  Thumbnails& thumbnails;
  Requests& requests;
  Courses courses{storage, supply};
  SetOrder set_order = SetOrder::last_played;  // As the player last chose it.

  [[nodiscard]] const format::Save& save() const { return storage.saves.save(); }
};

namespace screens {

// common.cpp
ScreenPointer notice(Requests& requests, Notice notice);
void open_button(MenuBuilder& menu, ScreenContext& context, ScreenPointer (*make)(ScreenContext&),
                 std::string_view id, std::string_view label, ButtonLook look = {});
// The way out of a screen that lies over another.
void back_button(MenuBuilder& menu, Requests& requests);
// Leaves whatever is going on for this screen, which then lies over the title.
void go_to(Requests& requests, ScreenPointer screen);

// title.cpp, campaign_map.cpp and mode_caves.cpp
ScreenPointer title(ScreenContext& context);
ScreenPointer campaign_map(ScreenContext& context);
ScreenPointer mode_caves(ScreenContext& context, Mode mode);

// lessons.cpp
ScreenPointer lessons(ScreenContext& context, Mode mode);
// Shows nothing unless the player still needs a lesson for the mode.
void offer_lessons(MenuBuilder& menu, ScreenContext& context, Mode mode);

// how_to_play.cpp, settings.cpp and keys.cpp
ScreenPointer how_to_play(ScreenContext& context);
ScreenPointer about(ScreenContext& context);
ScreenPointer settings(ScreenContext& context);
ScreenPointer keys(ScreenContext& context);

// pause.cpp, this_cave.cpp, stuck.cpp and summary.cpp
ScreenPointer paused(ScreenContext& context, Play& play);
// Its story and the key to its things, with all else that can be done with it.
ScreenPointer this_cave(ScreenContext& context, Play& play);
ScreenPointer stuck(ScreenContext& context, Play& play);
ScreenPointer first_help(Requests& requests, Play& play, input::Action wanted);
ScreenPointer summary(ScreenContext& context, Play& play);

// daily.cpp
ScreenPointer calendar(ScreenContext& context);
// The screen is that of a run's end if `after_run`, and otherwise lies over the calendar.
ScreenPointer daily_result(ScreenContext& context, Day day, bool after_run);
// The lines that go with a link to that day's cave, once it is won.
std::string daily_message(const format::Save& save, Day day, Day today);

// save.cpp
ScreenPointer save(ScreenContext& context);
// Shows nothing unless there is an unfinished run.
void continue_button(MenuBuilder& menu, ScreenContext& context);
// Says what went wrong with the save, if anything, and offers it as a file if it cannot be stored.
// Once, it also says that a browser may erase it.
void save_trouble(MenuBuilder& menu, ScreenContext& context);

// replays.cpp
// `first` is the cave to put at the head of the list, as `play::identity_of` gives it.
ScreenPointer replays(ScreenContext& context, std::string first = {});
ScreenPointer watching(ScreenContext& context, const Watch& watch);

// sharing.cpp, received.cpp and received_set.cpp
ScreenPointer share(ScreenContext& context, play::Recording recording,
                    std::optional<play::Recording> last_win);
// Offers the whole of a BDCFF file: as a link where it fits, and always as a file.
ScreenPointer share_set(ScreenContext& context, std::string file_text);
ScreenPointer enter_code(ScreenContext& context);
// The cave that a friend sent.
ScreenPointer received(ScreenContext& context, play::Recording recording);
inline constexpr std::string_view received_name = "shared";
// The set that a friend sent. It joins the library once the player takes it up.
ScreenPointer received_set(ScreenContext& context, SetPointer set);
inline constexpr std::string_view received_set_name = "shared-set";
// Opens a file in the editor at that place, or says why it cannot.
void edit_cave(Requests& requests, std::string_view file, Place place = {});

// library.cpp and importing.cpp
ScreenPointer sets(ScreenContext& context);
// Shows nothing unless the host has refused to store sets, or to list them.
void say_if_sets_are_unkept(MenuBuilder& menu, const Shelf& shelf);
ScreenPointer importing(ScreenContext& context);
inline constexpr std::string_view importing_name = "importing";

// set_caves.cpp and set_details.cpp
// As in "3 of 20 won at level 2".
std::string wins_in_words(int won, int caves, int level);
// Opens the caves of a set, once the host has fetched it.
void open_set(ScreenContext& context, const std::string& id);
ScreenPointer remove_set(ScreenContext& context, std::string id, std::string text);
// Leaves whatever is going on for the caves of a set: at that place, or else at the next to win.
void go_to_set(ScreenContext& context, const SetPointer& set, std::optional<Place> place = {});
ScreenPointer about_set(ScreenContext& context, SetPointer set);
ScreenPointer set_cave(ScreenContext& context, SetPointer set, Place place);
// Paints that cave's picture, unless it has one or cannot be played. True if it did.
bool paint_cave_of(Thumbnails& thumbnails, const CaveSet& set, Place place);
Picture picture_in(const Thumbnails& thumbnails, const CaveSet& set, Place place);
// A cave's name, or else its number.
std::string name_in(const CaveSet& set, CaveNumber cave);
// Starts the replay of a file that was saved as one.
void watch_if_recorded(Requests& requests, const CaveSet& set);

// editor_home.cpp, editor.cpp, editor_caves.cpp, editor_form.cpp and editor_questions.cpp
ScreenPointer editor_home(ScreenContext& context);
std::optional<Error> edit_file(Requests& requests, std::string_view bytes, Place place = {});
ScreenPointer editor_menu(ScreenContext& context, Edit& edit);
// Hands the author the whole set as a file.
void save_draft(ScreenContext& context, Edit& edit);
ScreenPointer draft_caves(ScreenContext& context, Edit& edit);
// With `of_set`, it opens at the set's own name, author and story.
ScreenPointer cave_form(ScreenContext& context, Edit& edit, bool of_set = false);
// Asks before a stroke makes a cave's five levels one.
ScreenPointer flatten_by_stroke(Requests& requests, Edit& edit);

}  // namespace screens

}  // namespace rockfall::app
