// Everything that is going on in the game, and the changes that screens can ask for.
#pragma once

#include <optional>

#include "app/backdrop.hpp"
#include "app/links/links.hpp"
#include "app/menus/menu_stack.hpp"
#include "app/platform.hpp"
#include "app/playing/pacer.hpp"
#include "app/playing/play_panel.hpp"
#include "app/playing/playing.hpp"
#include "app/replays/replay_store.hpp"
#include "app/saving/run_keeper.hpp"
#include "app/saving/save_keeper.hpp"
#include "app/screens/cave_picker.hpp"
#include "app/screens/file_browser.hpp"
#include "app/sets/library.hpp"
#include "app/sets/set_browser.hpp"
#include "art/cave/scene.hpp"
#include "input/legend.hpp"
#include "sound/director.hpp"

namespace rockfall::editor {
class Draft;
}  // namespace rockfall::editor

namespace rockfall::app {

class Editing;

struct EditorMenuState;

// What the screens that change keys are doing.
struct Rebinding {
  input::Action action = input::Action::left;  // The one that waits for its new key.
  std::string news;
};

class Session {
 public:
  Session(Platform& platform, Features features);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session();

  // Closes the editor too.
  void show_title();
  // Ends any run, closes the menus, and shows the draft in the editor.
  void edit(editor::Draft draft);
  // Ends the test play or the replay that runs over the editor.
  void return_to_editor();
  // Ends the run in progress, and with it its course.
  void start(std::unique_ptr<Course> course);
  void start(std::unique_ptr<Course> course, play::Run run);
  void start_run(CaveId first);
  // Does nothing unless a run is in front.
  void pause();
  // Releases everything that was held, so that none of it acts on coming back.
  void open_over_run(const Screen& screen);
  // Opens a notice over whatever is in front.
  void tell(std::string_view heading, std::string_view text);
  void change_settings(const format::Settings& settings);
  void follow_system(const System& system);

  void advance(Duration elapsed);
  // False while the cave stands still behind a menu.
  [[nodiscard]] bool in_motion() const;
  void draw(art::Canvas& canvas);

  void set_pixel_ratio(float ratio) { pixel_ratio_ = ratio; }
  void set_grid(GridShape grid) { grid_ = grid; }
  [[nodiscard]] GridShape grid() const { return grid_; }
  void set_uses_touch(bool touch) { uses_touch_ = touch; }
  [[nodiscard]] bool uses_touch() const { return uses_touch_; }
  [[nodiscard]] bool steers_by_arrows() const {
    return !uses_touch() && legend_.steers_by_arrows();
  }
  [[nodiscard]] Day today() const;
  [[nodiscard]] art::Appearance appearance() const;
  [[nodiscard]] const format::Settings& settings() const { return saves_.save().settings; }
  [[nodiscard]] const System& system() const { return system_; }
  [[nodiscard]] const Passage& notice() const { return notice_; }
  [[nodiscard]] const Features& features() const { return features_; }

  Platform& platform() { return platform_; }
  SaveKeeper& saves() { return saves_; }
  RunKeeper& runs() { return runs_; }
  CavePicker& picker() { return picker_; }
  Library& library() { return library_; }
  ReplayStore& replays() { return replays_; }
  SetBrowser& set_browser() { return set_browser_; }
  Thumbnails& thumbnails() { return thumbnails_; }
  FileBrowser& file_browser() { return file_browser_; }
  // The cave whose replays are being looked at, as `play::identity_of` gives it.
  std::string& replayed_cave() { return replayed_cave_; }
  Links& links() { return links_; }
  EditorMenuState& editor_menus() { return *editor_menus_; }
  MenuStack& menus() { return menus_; }
  sound::Director& director() { return director_; }
  art::Scene& scene() { return scene_; }
  play::CaveSupply& supply() { return supply_; }
  PlayPanel& panel() { return panel_; }
  input::Legend& legend() { return legend_; }
  Rebinding& rebinding() { return rebinding_; }
  // Null outside a run.
  Playing* playing() { return playing_ ? &*playing_ : nullptr; }
  // Null unless the editor is open, though a menu or a run may cover it.
  Editing* editing() { return editor_open_ ? editing_.get() : nullptr; }
  // Null unless nothing covers it.
  Editing* editor_in_front();

 private:
  void apply_settings();
  // Works on the first cave that is not ready, of those that may be asked for next.
  void deal_ahead();
  void leave_run();
  [[nodiscard]] bool shows_editor() const { return editor_open_ && !playing_; }

  Platform& platform_;
  Features features_;
  bool uses_touch_;
  System system_;
  input::Legend legend_;
  Rebinding rebinding_;
  SlowMotion slow_motion_;
  float pixel_ratio_ = 1;
  Passage notice_;
  SaveKeeper saves_;
  RunKeeper runs_{*this};
  GridShape grid_;
  CavePicker picker_;
  Library library_{saves_.documents()};
  ReplayStore replays_{saves_.documents()};
  SetBrowser set_browser_;
  Thumbnails thumbnails_;
  FileBrowser file_browser_;
  std::string replayed_cave_;
  Links links_;
  std::unique_ptr<EditorMenuState> editor_menus_;
  MenuStack menus_{*this};
  sound::Director director_;
  art::Scene scene_;
  play::CaveSupply supply_;
  Backdrop backdrop_;
  PlayPanel panel_{*this};
  std::unique_ptr<Editing> editing_;
  bool editor_open_ = false;
  std::optional<Playing> playing_;
};

}  // namespace rockfall::app
