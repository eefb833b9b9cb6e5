#include "desktop/events.hpp"

#include "desktop/keys.hpp"

namespace rockfall::desktop {
namespace {

constexpr int mouse_id = -1;
constexpr float wheel_notch = 64;  // CSS pixels.

void open_text(const Owned<char>& text, app::App& game) {
  if (text && game.typing()) {
    game.type(text.get());
  } else if (text && *text != '\0') {
    game.open_file("The text", std::string(text.get()));
  }
}

// A key that is pressed with Ctrl or Cmd.
void press_shortcut(const SDL_Keysym& key, app::KeyPhase phase, app::App& game) {
  const char letter = input::shortcut_letter(key_name(key.scancode), SDL_GetKeyName(key.sym));
  const auto shortcut = input::shortcut_for(letter, (key.mod & KMOD_SHIFT) != 0);
  if (letter == 'A') {
    game.select_all();
  } else if (shortcut && !game.shortcut(*shortcut, phase) && shortcut == input::Shortcut::paste &&
             phase == app::KeyPhase::down) {
    const Owned<char> text(SDL_GetClipboardText());
    game.paste(text ? text.get() : "");
  }
}

void press_key(const SDL_KeyboardEvent& event, Window& window, app::App& game) {
  const SDL_Scancode key = event.keysym.scancode;
  const auto held = [&](int modifiers) { return (event.keysym.mod & modifiers) != 0; };
  const app::KeyPhase phase = event.repeat == 0 ? app::KeyPhase::down : app::KeyPhase::repeat;
  const std::string name = key_name(key);
  if (key == SDL_SCANCODE_F11 || (key == SDL_SCANCODE_RETURN && held(KMOD_ALT))) {
    if (phase == app::KeyPhase::down) {
      window.toggle_full_screen();
    }
  } else if (held(KMOD_ALT)) {
    return;
  } else if (held(KMOD_CTRL | KMOD_GUI)) {
    press_shortcut(event.keysym, phase, game);
  } else if (!name.empty()) {
    game.key(name, phase, held(KMOD_SHIFT));
  }
}

Pointer mouse(PointerPhase phase, Point at, const Window& window) {
  const Vec place{static_cast<float>(at.x), static_cast<float>(at.y)};
  return {mouse_id, phase, place * window.density(), false};
}

Pointer finger(PointerPhase phase, const SDL_TouchFingerEvent& event, const Window& window) {
  const Size size = window.size();
  const Vec place{event.x * static_cast<float>(size.width),
                  event.y * static_cast<float>(size.height)};
  return {static_cast<int>(event.fingerId & INT32_MAX), phase, place, true};
}

void deliver_finger(const SDL_TouchFingerEvent& event, const Window& window, app::App& game) {
  // A trackpad reports fingers too, but they are not on the screen.
  if (SDL_GetTouchDeviceType(event.touchId) != SDL_TOUCH_DEVICE_DIRECT) {
    return;
  }
  PointerPhase phase = PointerPhase::move;
  if (event.type != SDL_FINGERMOTION) {
    phase = event.type == SDL_FINGERDOWN ? PointerPhase::down : PointerPhase::up;
  }
  game.pointer(finger(phase, event, window));
}

}  // namespace

void name_keys(app::App& game) {
  for (int position = SDL_SCANCODE_A; position <= SDL_SCANCODE_NONUSBACKSLASH; ++position) {
    const auto key = static_cast<SDL_Scancode>(position);
    game.name_key(key_name(key), SDL_GetKeyName(SDL_GetKeyFromScancode(key)));
  }
}

void deliver(const SDL_Event& event, Window& window, app::App& game) {
  switch (event.type) {
    case SDL_KEYDOWN:
      press_key(event.key, window, game);
      break;
    case SDL_KEYUP:
      game.key(key_name(event.key.keysym.scancode), app::KeyPhase::up);
      break;
    case SDL_TEXTINPUT:
      game.type(&event.text.text[0]);
      break;
    case SDL_KEYMAPCHANGED:
      name_keys(game);
      break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
      if (event.button.button == SDL_BUTTON_LEFT) {
        const bool down = event.button.state == SDL_PRESSED;
        game.pointer(mouse(down ? PointerPhase::down : PointerPhase::up,
                           {event.button.x, event.button.y}, window));
      }
      break;
    case SDL_MOUSEMOTION:
      game.pointer(mouse(PointerPhase::move, {event.motion.x, event.motion.y}, window));
      break;
    case SDL_MOUSEWHEEL:
      game.scroll(-event.wheel.preciseY * wheel_notch * window.pixel_ratio());
      break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
      deliver_finger(event.tfinger, window, game);
      break;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
          event.window.event == SDL_WINDOWEVENT_MINIMIZED) {
        game.lose_focus();
      } else if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        game.storage_changed();
      }
      break;
    case SDL_DROPTEXT:
      open_text(Owned<char>(event.drop.file), game);
      break;
    case SDL_RENDER_DEVICE_RESET:
      window.forget_textures();
      break;
    default:
      break;
  }
}

}  // namespace rockfall::desktop
