// Ownership and errors for SDL's C interface.
#pragma once

#include <SDL.h>

#include <memory>
#include <string>

#include "base/result.hpp"

namespace rockfall::desktop {

struct Release {
  void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
  void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
  void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
  void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
  void operator()(SDL_GameController* controller) const { SDL_GameControllerClose(controller); }
  void operator()(SDL_Joystick* joystick) const { SDL_JoystickClose(joystick); }
  void operator()(char* text) const { SDL_free(text); }
};

template <typename Object>
using Owned = std::unique_ptr<Object, Release>;

// What failed, followed by SDL's reason.
inline Error sdl_error(const std::string& failure) {
  return {failure + ": " + SDL_GetError()};
}

}  // namespace rockfall::desktop
