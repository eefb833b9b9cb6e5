#include "desktop/desktop.hpp"

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <thread>

#include "app/app.hpp"
#include "desktop/events.hpp"
#include "desktop/files.hpp"
#include "desktop/gamepads.hpp"
#include "desktop/platform.hpp"
#include "desktop/speaker.hpp"

namespace rockfall::desktop {
namespace {

using Clock = std::chrono::steady_clock;
using Thirds = std::chrono::duration<std::int64_t, std::ratio<1, milliseconds(1000).thirds>>;

// The music needs its next notes even while the picture is still.
constexpr int longest_sleep_ms = 100;

void warn(const Error& error) {
  std::fprintf(stderr, "rockfall: %s\n", error.message.c_str());
}

// Keeps the game's state in the file that ROCKFALL_STATE_FILE names, for tests and bots.
class StateFile {
 public:
  void update(const app::App& game) {
    if (path_ == nullptr) {
      return;
    }
    if (std::string state = game.state(); state != written_) {
      written_ = std::move(state);
      if (const auto error = replace_file(path_, written_, Durability::until_shutdown)) {
        warn(*error);
        path_ = nullptr;
      }
    }
  }

 private:
  const char* path_ = std::getenv("ROCKFALL_STATE_FILE");
  std::string written_;
};

class Loop {
 public:
  Loop(Window& window, const Options& options) : window_(window), platform_(window) {
    if (const std::optional<Error> error = speaker_.open()) {
      warn(*error);
    }
    if (const std::optional<Error> error = Gamepads::start()) {
      warn(*error);
    }
    name_keys(game_);
    follow_window();
    if (options.file.empty()) {
      game_.open_link(options.link);
    } else {
      game_.open_file(options.file, options.file_bytes);
    }
  }

  std::optional<Error> run() {
    advanced_to_ = Clock::now();
    while (!platform_.quitting()) {
      const Clock::time_point start = Clock::now();
      take_events();
      follow_window();
      stale_ = stale_ || game_.wants_frame();
      advance();
      if (stale_ && window_.visible()) {
        if (std::optional<Error> error = window_.show(game_.draw())) {
          return error;
        }
        stale_ = false;
      }
      state_file_.update(game_);
      rest(start);
    }
    game_.lose_focus();  // Pausing saves the run.
    return std::nullopt;
  }

 private:
  void take_events() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      stale_ = true;
      if (event.type == SDL_QUIT) {
        platform_.quit();
      }
      deliver(event, window_, game_);
      gamepads_.deliver(event, game_);
    }
    if (game_.typing() != (SDL_IsTextInputActive() == SDL_TRUE)) {
      game_.typing() ? SDL_StartTextInput() : SDL_StopTextInput();
    }
  }

  void follow_window() {
    game_.follow_system({.can_fill_screen = true, .full_screen = window_.full_screen()});
    if (size_ != window_.size() || pixel_ratio_ != window_.pixel_ratio()) {
      size_ = window_.size();
      pixel_ratio_ = window_.pixel_ratio();
      game_.resize(size_, pixel_ratio_);
      stale_ = true;
    }
  }

  void advance() {
    const auto elapsed = std::chrono::duration_cast<Thirds>(Clock::now() - advanced_to_);
    advanced_to_ += std::chrono::duration_cast<Clock::duration>(elapsed);
    game_.advance({elapsed.count()});
    speaker_.play(game_.take_cues());
    if (game_.muted()) {
      speaker_.silence();
    }
  }

  void rest(Clock::time_point frame_start) {
    // A little under a refresh, so that it only has an effect where there is no vsync.
    constexpr std::chrono::microseconds most_of_a_second(950'000);
    std::this_thread::sleep_until(frame_start + (most_of_a_second / window_.refresh_rate()));
    if (!game_.wants_frame() || !window_.visible()) {
      SDL_WaitEventTimeout(nullptr, longest_sleep_ms);
      advance();  // The sleep came before the event that ended it, so it must not count as play.
    }
  }

  Window& window_;
  Platform platform_;
  app::App game_{platform_, {.drawn_menus = true, .can_quit = true, .can_open_full_screen = true}};
  Speaker speaker_;
  Gamepads gamepads_;
  StateFile state_file_;
  Size size_;
  float pixel_ratio_ = 0;
  Clock::time_point advanced_to_;
  bool stale_ = true;
};

// With no display SDL falls back on a driver that shows nothing, and the game would seem to hang.
bool has_display() {
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  return SDL_GetHint(SDL_HINT_VIDEODRIVER) != nullptr ||
         (driver != "offscreen" && driver != "dummy");
}

std::optional<Error> open_and_play(const Options& options) {
  const std::string no_display = "cannot open a window: there is no display (is DISPLAY set?)";
  if (SDL_Init(SDL_INIT_VIDEO) != 0) {
    return sdl_error(no_display);
  }
  if (!has_display()) {
    return Error{no_display};
  }
  SDL_StopTextInput();  // Or an input method would take the held letter keys.
  Result<Window> window = Window::open();
  if (!window) {
    return window.error();
  }
  return Loop(*window, options).run();
}

}  // namespace

std::optional<Error> run(const Options& options) {
  SDL_SetHint(SDL_HINT_APP_NAME, "Rockfall");
  SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
  SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");  // By name, since older SDLs lack the macro.
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  std::optional<Error> error = open_and_play(options);
  SDL_Quit();
  return error;
}

}  // namespace rockfall::desktop
