// Carries out requests, and so decides what is on screen.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "activities/activity_stack.hpp"
#include "screens/screens.hpp"

namespace rockfall::app {

class Navigator {
 public:
  // It begins at the title.
  Navigator(ActivityContext activities, ScreenContext& screens);

  // Carries out all that has been asked for, and all that this leads to.
  void apply_requests();
  // The page's address, or the desktop's argument, has this after its `#`. In addresses.cpp.
  void follow_address(std::string_view fragment);
  // Opens the menu of a run or a replay that is in front.
  void pause();
  // Takes a link off the address once the player has gone back to what it interrupted.
  void drop_unused_link();
  // Tries again with whatever waits for the host's shelf, unless that is still busy.
  void retry_awaited();
  [[nodiscard]] bool awaits_shelf() const { return static_cast<bool>(awaited_.attempt); }
  // As `App::work_on_files`. In opening_files.cpp.
  bool work_on_files();

  [[nodiscard]] const ActivityStack& stack() const { return stack_; }

 private:
  // Why the activities are being replaced.
  enum class Cause : std::uint8_t { player, link };

  void apply(Navigation navigation);
  void apply(ScreenPointer screen);
  void apply(Notice notice);
  void apply(ShareCave share);
  void apply(AskAboutHelp question);
  void apply(StartRun start);
  void apply(KeptRun kept);
  void apply(EditDraft edit);
  void apply(const KeptDraft& kept);
  void apply(WatchMoves watch);
  void apply(AwaitShelf awaited);
  void apply(const OpenTyped& typed);

  void open_menu();
  void leave_activity();
  void show_title(Cause cause);
  void start(CoursePointer course, Cause cause);
  void resume(KeptRun kept, Cause cause);
  void resume_fetched(KeptRun kept, Cause cause);
  void begin_draft(editor::Draft draft, Cause cause);
  void reopen(const std::string& document, Cause cause);
  void clear(Cause cause);
  void forget_link();
  // As a kept run has it.
  [[nodiscard]] std::string link_checksum() const;

  // These are in opening_files.cpp.
  void apply(OpenFile file);
  void apply(OpenFiles wanted);
  SetImporter& show_importer();

  // These are in addresses.cpp.
  bool resume_what_was_open(bool on_starting);
  void open_address(std::string_view link, Cause cause);
  void open_new_cave(std::string_view link, Cause cause);
  void open_code(std::string_view text);
  void close_received_cave();

  ActivityContext activities_;
  ScreenContext& screens_;
  EditorKit editor_kit_;
  ActivityStack stack_;
  AwaitShelf awaited_;
  std::vector<FolderEntry> lone_file_;  // One that was chosen by itself and is being read, or none.
  std::optional<std::string> address_;  // Its link, which may be empty. Unset until it is known.
  std::string activity_link_;           // The one that it had when the activities were begun.
};

}  // namespace rockfall::app
