// The desktop's main loop: events in, time on, and a frame out.
#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "app/app.hpp"
#include "desktop/desktop.hpp"
#include "desktop/gamepads.hpp"
#include "desktop/platform.hpp"
#include "desktop/speaker.hpp"

namespace rockfall::desktop {

// Keeps the game's state in the file that ROCKFALL_STATE_FILE names, for tests and bots.
class StateFile {
 public:
  StateFile();
  void update(const app::App& game);

 private:
  const char* path_;
  std::string written_;
};

class Loop {
 public:
  Loop(Window& window, const Options& options);

  // Runs frames until the player quits.
  std::optional<Error> run();
  std::optional<Error> run_frame();

 private:
  using Clock = std::chrono::steady_clock;

  void take_events();
  void gather_dropped(const SDL_Event& event);
  void open_paths(const std::vector<std::string>& paths);
  // False if there is no more to do for now.
  bool work_on_files();
  void follow_window();
  void check_storage_in_menus();
  void advance();
  void sleep_until_next_frame(Clock::time_point frame_start);

  Window& window_;
  Platform platform_;
  app::App game_{platform_, {.drawn_menus = true, .can_quit = true, .can_open_full_screen = true}};
  Speaker speaker_;
  Gamepads gamepads_;
  StateFile state_file_;
  Size size_;
  float pixel_ratio_ = 0;
  Clock::time_point advanced_to_;
  Clock::time_point storage_checked_ = Clock::now();
  std::vector<std::string> dropped_;  // The paths of a drop that is not yet complete.
  bool needs_drawing_ = true;
};

}  // namespace rockfall::desktop
