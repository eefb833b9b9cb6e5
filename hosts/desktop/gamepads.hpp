// Opens gamepads as they are plugged in, and reports each change in them to the game.
#pragma once

#include <optional>
#include <vector>

#include "app/app.hpp"
#include "desktop/sdl.hpp"

namespace rockfall::desktop {

class Gamepads {
 public:
  // SDL then announces the pads that are there already, as if they had just been plugged in.
  static std::optional<Error> start();

  // Passes over events that are not a gamepad's.
  void deliver(const SDL_Event& event, app::App& game);

 private:
  struct Pad {
    SDL_JoystickID id = 0;
    Owned<SDL_GameController> controller;
    input::GamepadState state;
  };

  void plug(int device);
  Pad* find(SDL_JoystickID id);

  std::vector<Pad> pads_;
};

}  // namespace rockfall::desktop
