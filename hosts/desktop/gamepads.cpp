#include "desktop/gamepads.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace rockfall::desktop {
namespace {

using input::PadButton;

struct Twin {
  SDL_GameControllerButton sdl;
  PadButton ours;
};

constexpr auto twins = std::to_array<Twin>({
    {SDL_CONTROLLER_BUTTON_A, PadButton::south},
    {SDL_CONTROLLER_BUTTON_B, PadButton::east},
    {SDL_CONTROLLER_BUTTON_X, PadButton::west},
    {SDL_CONTROLLER_BUTTON_Y, PadButton::north},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, PadButton::left_shoulder},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, PadButton::right_shoulder},
    {SDL_CONTROLLER_BUTTON_BACK, PadButton::select},
    {SDL_CONTROLLER_BUTTON_START, PadButton::start},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, PadButton::up},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, PadButton::down},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, PadButton::left},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, PadButton::right},
});

void apply(const SDL_ControllerButtonEvent& event, input::GamepadState& state) {
  for (const Twin& twin : twins) {
    if (twin.sdl == event.button) {
      const std::uint32_t bit = input::bit_of(twin.ours);
      state.buttons = event.state == SDL_PRESSED ? state.buttons | bit : state.buttons & ~bit;
    }
  }
}

// Both axes at once: SDL sends an event for each, and half a change could point the wrong way.
Vec stick_of(SDL_GameController* controller) {
  const auto tilt = [&](SDL_GameControllerAxis axis) {
    return static_cast<float>(SDL_GameControllerGetAxis(controller, axis)) / SDL_JOYSTICK_AXIS_MAX;
  };
  return {tilt(SDL_CONTROLLER_AXIS_LEFTX), tilt(SDL_CONTROLLER_AXIS_LEFTY)};
}

}  // namespace

std::optional<Error> Gamepads::start() {
  // Buttons go by position, as keys do.
  SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
  if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
    return sdl_error("cannot use gamepads");
  }
  return std::nullopt;
}

void Gamepads::deliver(const SDL_Event& event, app::App& game) {
  switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED:
      plug(event.cdevice.which);
      break;
    case SDL_CONTROLLERDEVICEREMOVED:
      if (std::erase_if(pads_, [&](const Pad& pad) { return pad.id == event.cdevice.which; }) > 0) {
        game.unplug_gamepad(event.cdevice.which);
      }
      break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      if (Pad* pad = find(event.cbutton.which)) {
        apply(event.cbutton, pad->state);
        game.gamepad(pad->id, pad->state);
      }
      break;
    case SDL_CONTROLLERAXISMOTION:
      if (Pad* pad = find(event.caxis.which)) {
        pad->state.stick = stick_of(pad->controller.get());
        game.gamepad(pad->id, pad->state);
      }
      break;
    default:
      break;
  }
}

void Gamepads::plug(int device) {
  const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
  Owned<SDL_GameController> controller(SDL_GameControllerOpen(device));
  if (controller && find(id) == nullptr) {
    pads_.push_back({id, std::move(controller), {}});
  }
}

Gamepads::Pad* Gamepads::find(SDL_JoystickID id) {
  const auto found = std::ranges::find(pads_, id, &Pad::id);
  return found != pads_.end() ? &*found : nullptr;
}

}  // namespace rockfall::desktop
