// Navigation as values. A screen or an activity adds a request to the queue, and the application
// carries it out once that handler has returned. So no handler destroys itself or its caller.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "activities/common/cave_panel.hpp"
#include "activities/courses/course.hpp"
#include "editor/draft.hpp"
#include "menus/screen.hpp"
#include "storage/drafts.hpp"
#include "storage/kept_runs.hpp"

namespace rockfall::app {

enum class Navigation : std::uint8_t {
  close_screen,
  close_all_screens,
  open_menu,  // The one that belongs to the activity in front, unless a screen is open already.
  open_summary,
  open_cave_form,
  open_draft_caves,
  ask_to_flatten,
  leave_activity,  // For the one under it, whose menus are as they were left.
  show_title,
  save_draft,  // As a file.
};

struct Notice {
  std::string heading;
  std::string text;
};

struct ShareCave {
  play::Recording recording;  // Its moves may be anyone's, or none.
};

struct AskAboutHelp {
  input::Action wanted = input::Action::hint;
};

// A test play goes on top of the editor. Any other run takes the place of all activities.
struct StartRun {
  CoursePointer course;
};

struct EditDraft {
  editor::Draft draft;
};

// Goes on top of whatever is in front.
struct WatchMoves {
  play::Recording recording;
  bool of_player = false;  // It is the player's own, and so belongs to a run that is under it.
  // "Show me" has no controls. It wears the panel of the run that asked, and ends by itself.
  std::optional<PanelModel> demonstration;
};

struct OpenFile {
  std::string name;  // Only for showing.
  std::string bytes;
};

// Files that the host has yet to read.
struct OpenFiles {
  std::vector<FolderEntry> files;
};

// Something that needs the host's shelf. It is tried at once, and again whenever the shelf has
// answered, until it returns true. It is given up if the player goes on to something else.
struct AwaitShelf {
  std::function<bool()> attempt;
};

// A code, a link, or the part of one after its `#`, that was typed or pasted.
struct OpenTyped {
  std::string text;
};

// A screen is opened, and a kept run or draft is resumed.
using Request =
    std::variant<Navigation, ScreenPointer, Notice, ShareCave, AskAboutHelp, StartRun, KeptRun,
                 EditDraft, KeptDraft, WatchMoves, OpenFile, OpenFiles, AwaitShelf, OpenTyped>;

class Requests {
 public:
  void add(Request request);
  // The commonest requests.
  void open(ScreenPointer screen);
  void close();
  void tell(std::string heading, std::string text);
  void start(CoursePointer course);

  // The oldest, if there is any.
  std::optional<Request> take();

 private:
  std::vector<Request> queue_;
};

}  // namespace rockfall::app
