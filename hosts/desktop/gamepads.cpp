#include "desktop/gamepads.hpp"

#include <array>
#include <limits>
#include <utility>

namespace rockfall::desktop {
namespace {

using input::PadButton;

struct MappedButton {
  SDL_GameControllerButton sdl;
  PadButton ours;
};

constexpr auto mapped_buttons = std::to_array<MappedButton>({
    {SDL_CONTROLLER_BUTTON_A, PadButton::south},
    {SDL_CONTROLLER_BUTTON_B, PadButton::east},
    {SDL_CONTROLLER_BUTTON_X, PadButton::west},
    {SDL_CONTROLLER_BUTTON_Y, PadButton::north},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, PadButton::left_shoulder},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, PadButton::right_shoulder},
    {SDL_CONTROLLER_BUTTON_BACK, PadButton::select},
    {SDL_CONTROLLER_BUTTON_START, PadButton::start},
    {SDL_CONTROLLER_BUTTON_LEFTSTICK, PadButton::left_stick},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, PadButton::right_stick},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, PadButton::up},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, PadButton::down},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, PadButton::left},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, PadButton::right},
});

void set_bit(std::uint32_t& bits, std::uint32_t bit, bool set) {
  bits = set ? bits | bit : bits & ~bit;
}

float tilt_of(Sint16 value) {
  return static_cast<float>(value) / SDL_JOYSTICK_AXIS_MAX;
}

void apply_button(const SDL_ControllerButtonEvent& event, input::GamepadState& state) {
  for (const MappedButton& button : mapped_buttons) {
    if (button.sdl == event.button) {
      set_bit(state.buttons, input::bit_of(button.ours), event.state == SDL_PRESSED);
    }
  }
}

// To SDL a trigger is an axis, and to the game it is a button.
void apply_trigger(PadButton trigger, Sint16 value, input::GamepadState& state) {
  const bool was_down = (state.buttons & input::bit_of(trigger)) != 0;
  const float needed = was_down ? input::releasing_tilt : input::engaging_tilt;
  set_bit(state.buttons, input::bit_of(trigger), tilt_of(value) >= needed);
}

// Both axes at once: SDL sends an event for each, and half a change could point the wrong way.
Vec stick_of(SDL_GameController* controller) {
  return {tilt_of(SDL_GameControllerGetAxis(controller, SDL_CONTROLLER_AXIS_LEFTX)),
          tilt_of(SDL_GameControllerGetAxis(controller, SDL_CONTROLLER_AXIS_LEFTY))};
}

// SDL calls a joystick's d-pad a hat. It becomes the last two axes, as it does in a browser.
void apply_hat(Uint8 hat, std::vector<float>& axes) {
  const auto held = [&](int side) { return (hat & side) != 0 ? 1.0F : 0.0F; };
  axes[axes.size() - 2] = held(SDL_HAT_RIGHT) - held(SDL_HAT_LEFT);
  axes[axes.size() - 1] = held(SDL_HAT_DOWN) - held(SDL_HAT_UP);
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
    case SDL_JOYDEVICEADDED:
      plug(event.jdevice.which, game);
      break;
    case SDL_JOYDEVICEREMOVED:
      if (controllers_.erase(event.jdevice.which) + joysticks_.erase(event.jdevice.which) > 0) {
        game.unplug_gamepad(event.jdevice.which);
      }
      break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      update_controller(event.cbutton.which, event, game);
      break;
    case SDL_CONTROLLERAXISMOTION:
      update_controller(event.caxis.which, event, game);
      break;
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP:
      update_joystick(event.jbutton.which, event, game);
      break;
    case SDL_JOYAXISMOTION:
      update_joystick(event.jaxis.which, event, game);
      break;
    case SDL_JOYHATMOTION:
      update_joystick(event.jhat.which, event, game);
      break;
    default:
      break;
  }
}

void Gamepads::plug(int device, app::App& game) {
  const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
  if (SDL_IsGameController(device) == SDL_TRUE) {
    if (Owned<SDL_GameController> opened{SDL_GameControllerOpen(device)}) {
      controllers_.try_emplace(id, Controller{std::move(opened)});
    }
    return;
  }
  Owned<SDL_Joystick> opened(SDL_JoystickOpen(device));
  // A laptop's tilt sensor is a joystick too, but one without buttons.
  if (!opened || SDL_JoystickNumButtons(opened.get()) <= 0) {
    return;
  }
  const int hat_axes = SDL_JoystickNumHats(opened.get()) > 0 ? 2 : 0;
  input::UnmappedState state{.button_count = SDL_JoystickNumButtons(opened.get())};
  state.axes.resize(SDL_JoystickNumAxes(opened.get()) + hat_axes);
  joysticks_.try_emplace(id, Joystick{std::move(opened), std::move(state)});
  // The layout has to see where the axes rest, before any of them moves.
  SDL_JoystickUpdate();
  update_joystick(id, {}, game);
}

void Gamepads::update_controller(SDL_JoystickID id, const SDL_Event& event, app::App& game) {
  const auto found = controllers_.find(id);
  if (found == controllers_.end()) {
    return;
  }
  input::GamepadState& state = found->second.state;
  if (event.type != SDL_CONTROLLERAXISMOTION) {
    apply_button(event.cbutton, state);
  } else if (event.caxis.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
    apply_trigger(PadButton::left_trigger, event.caxis.value, state);
  } else if (event.caxis.axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
    apply_trigger(PadButton::right_trigger, event.caxis.value, state);
  } else {
    state.stick = stick_of(found->second.device.get());
  }
  game.gamepad(id, state);
}

void Gamepads::update_joystick(SDL_JoystickID id, const SDL_Event& event, app::App& game) {
  const auto found = joysticks_.find(id);
  if (found == joysticks_.end()) {
    return;
  }
  auto& [device, state, layout] = found->second;
  if (event.type == SDL_JOYHATMOTION) {
    apply_hat(event.jhat.value, state.axes);
  } else if (event.type != SDL_JOYBUTTONDOWN && event.type != SDL_JOYBUTTONUP) {
    for (int axis = 0; axis < SDL_JoystickNumAxes(device.get()); ++axis) {
      state.axes[axis] = tilt_of(SDL_JoystickGetAxis(device.get(), axis));
    }
  } else if (event.jbutton.button < std::numeric_limits<std::uint32_t>::digits) {
    set_bit(state.buttons, 1U << event.jbutton.button, event.jbutton.state == SDL_PRESSED);
  }
  game.gamepad(id, layout.standardise(state));
}

}  // namespace rockfall::desktop
