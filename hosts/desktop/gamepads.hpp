// Opens gamepads as they are plugged in, and reports each change in them to the game.
#pragma once

#include <map>
#include <optional>

#include "app/app.hpp"
#include "desktop/sdl.hpp"
#include "input/unmapped_pad.hpp"

namespace rockfall::desktop {

class Gamepads {
 public:
  // SDL then announces the pads that are there already, as if they had just been plugged in.
  static std::optional<Error> start();

  // Ignores events that are not a gamepad's.
  void deliver(const SDL_Event& event, app::App& game);

 private:
  // A pad whose layout SDL knows.
  struct Controller {
    Owned<SDL_GameController> device;
    input::GamepadState state;
  };
  // Any other pad.
  struct Joystick {
    Owned<SDL_Joystick> device;
    input::UnmappedState state;
    input::UnmappedPad layout;
  };

  void plug(int device, app::App& game);
  void update_controller(SDL_JoystickID id, const SDL_Event& event, app::App& game);
  void update_joystick(SDL_JoystickID id, const SDL_Event& event, app::App& game);

  std::map<SDL_JoystickID, Controller> controllers_;
  std::map<SDL_JoystickID, Joystick> joysticks_;
};

}  // namespace rockfall::desktop
