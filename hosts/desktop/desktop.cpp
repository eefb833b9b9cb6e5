#include "desktop/desktop.hpp"

#include "desktop/loop.hpp"
#include "desktop/signals.hpp"

namespace rockfall::desktop {
namespace {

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
  catch_quit_signals();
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
