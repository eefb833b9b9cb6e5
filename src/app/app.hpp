// The whole game as a host sees it: events in; frames, menus and sound out.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "art/frame.hpp"
#include "cave/time.hpp"
#include "input/gamepad.hpp"
#include "input/pointer.hpp"
#include "input/shortcut.hpp"
#include "menus/menu.hpp"
#include "platform/platform.hpp"
#include "sound/cue.hpp"

namespace rockfall::app {

class App {
 public:
  App(Platform& platform, Features features);
  App(const App&) = delete;
  App& operator=(const App&) = delete;
  ~App();

  // `size` is in device pixels. Call it before the first `draw`.
  void resize(Size size, float pixel_ratio);
  // `code` is the physical key, by its W3C name: "ArrowLeft", "KeyW", "Space". Presses made with
  // Ctrl, Alt or Cmd do not come here. True if the game used the key.
  bool key(std::string_view code, KeyPhase phase, bool shift = false);
  // The same for a press with Ctrl or Cmd. If it leaves a paste unused, the host calls `paste`.
  bool shortcut(input::Shortcut shortcut, KeyPhase phase = KeyPhase::down);
  // The player's layout prints `printed` on that key.
  void name_key(std::string_view code, std::string_view printed);
  // For hosts whose menus are drawn. While a field has the focus, what is typed goes to `type`, and
  // of the keys only those that write nothing have any effect.
  [[nodiscard]] bool typing() const;
  void type(std::string_view text);
  void select_all();
  // Report each pad whenever it may have changed. True if something was pressed or released.
  bool gamepad(int id, const input::GamepadState& state);
  void unplug_gamepad(int id);
  void pointer(const Pointer& pointer);
  // The wheel, in device pixels downwards.
  void scroll(float pixels);
  // Pauses, and releases everything that was held.
  void lose_focus();
  // Another tab or window may have changed what is stored. It often has not.
  void storage_changed();
  void follow_system(const System& system);
  // The part of a link after the `#`, such as "dash/5". Unless there is a file to open, call it on
  // starting, even with no link: that resumes the run or the draft in which the game was closed.
  void open_link(std::string_view fragment);
  // The clipboard's text, outside any field. The editor ignores all but codes, links and cave
  // files.
  void paste(std::string text);
  [[nodiscard]] bool editing() const;
  // A text that was dropped, or a file that the host has read already.
  void open_file(std::string_view name, std::string bytes);
  // Files that were chosen or dropped, which the game reads with `Platform::read_file`.
  void open_files(std::vector<FolderEntry> files);
  // Opens one more of them, which takes a few milliseconds. False if there is none to open for now.
  // A host calls it for a part of each frame, and whenever it has an answer that was not ready.
  bool work_on_files();
  // The answer to the oldest task that `Platform::use_shelf` has left unanswered.
  void hear_from_shelf(const Result<std::string>& answer);
  // Something is about to happen that needs such an answer, as when a run in a set is resumed.
  [[nodiscard]] bool awaits_shelf() const;

  // For hosts that show menus themselves. Null while there is none.
  [[nodiscard]] const Menu* menu() const;
  void focus(std::string_view control);
  void choose(const Choice& choice);
  // That place in the menu's list is now in the middle of the view: see `TileGrid`.
  void scroll_list_to(int place);
  // The number of open menus that a browser's Back could close, and closing one of them.
  [[nodiscard]] int menu_depth() const;
  void close_menu();
  [[nodiscard]] bool high_contrast() const;

  // Lets real time pass.
  void advance(Duration elapsed);
  // While this is false the picture would not change, and the host may sleep until an event.
  [[nodiscard]] bool wants_frame() const;
  // While this holds the screen must not sleep, since a system does not count a gamepad as
  // activity, and a host should put off any slow work of its own.
  [[nodiscard]] bool cave_is_running() const;
  // Valid until the next call of any function here.
  const art::Frame& draw();
  // The sounds to start now.
  std::vector<sound::Cue> take_cues();
  // While this holds, the host should stop the sounds that it has started.
  [[nodiscard]] bool muted() const;

  // One JSON object, for tests and bots.
  [[nodiscard]] std::string state() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace rockfall::app
