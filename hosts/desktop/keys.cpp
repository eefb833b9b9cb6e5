#include "desktop/keys.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace rockfall::desktop {
namespace {

struct NamedKey {
  SDL_Scancode key;
  std::string_view name;
};

constexpr auto named_keys = std::to_array<NamedKey>({
    {SDL_SCANCODE_LEFT, "ArrowLeft"},
    {SDL_SCANCODE_UP, "ArrowUp"},
    {SDL_SCANCODE_RIGHT, "ArrowRight"},
    {SDL_SCANCODE_DOWN, "ArrowDown"},
    {SDL_SCANCODE_SPACE, "Space"},
    {SDL_SCANCODE_RETURN, "Enter"},
    {SDL_SCANCODE_ESCAPE, "Escape"},
    {SDL_SCANCODE_TAB, "Tab"},
    {SDL_SCANCODE_BACKSPACE, "Backspace"},
    {SDL_SCANCODE_INSERT, "Insert"},
    {SDL_SCANCODE_DELETE, "Delete"},
    {SDL_SCANCODE_HOME, "Home"},
    {SDL_SCANCODE_END, "End"},
    {SDL_SCANCODE_PAGEUP, "PageUp"},
    {SDL_SCANCODE_PAGEDOWN, "PageDown"},
    {SDL_SCANCODE_PAUSE, "Pause"},
    {SDL_SCANCODE_LSHIFT, "ShiftLeft"},
    {SDL_SCANCODE_RSHIFT, "ShiftRight"},
    {SDL_SCANCODE_CAPSLOCK, "CapsLock"},
    {SDL_SCANCODE_MINUS, "Minus"},
    {SDL_SCANCODE_EQUALS, "Equal"},
    {SDL_SCANCODE_LEFTBRACKET, "BracketLeft"},
    {SDL_SCANCODE_RIGHTBRACKET, "BracketRight"},
    {SDL_SCANCODE_BACKSLASH, "Backslash"},
    {SDL_SCANCODE_NONUSBACKSLASH, "IntlBackslash"},
    {SDL_SCANCODE_SEMICOLON, "Semicolon"},
    {SDL_SCANCODE_APOSTROPHE, "Quote"},
    {SDL_SCANCODE_GRAVE, "Backquote"},
    {SDL_SCANCODE_COMMA, "Comma"},
    {SDL_SCANCODE_PERIOD, "Period"},
    {SDL_SCANCODE_SLASH, "Slash"},
    {SDL_SCANCODE_0, "Digit0"},
    {SDL_SCANCODE_KP_0, "Numpad0"},
    {SDL_SCANCODE_KP_ENTER, "NumpadEnter"},
    {SDL_SCANCODE_KP_PLUS, "NumpadAdd"},
    {SDL_SCANCODE_KP_MINUS, "NumpadSubtract"},
    {SDL_SCANCODE_KP_MULTIPLY, "NumpadMultiply"},
    {SDL_SCANCODE_KP_DIVIDE, "NumpadDivide"},
    {SDL_SCANCODE_KP_PERIOD, "NumpadDecimal"},
});

// Keys whose names count up from 1.
struct NumberedKeys {
  SDL_Scancode first;
  SDL_Scancode last;
  std::string_view prefix;
};

constexpr auto numbered_keys = std::to_array<NumberedKeys>({
    {SDL_SCANCODE_1, SDL_SCANCODE_9, "Digit"},
    {SDL_SCANCODE_KP_1, SDL_SCANCODE_KP_9, "Numpad"},
    {SDL_SCANCODE_F1, SDL_SCANCODE_F12, "F"},
});

}  // namespace

std::string key_name(SDL_Scancode key) {
  if (key >= SDL_SCANCODE_A && key <= SDL_SCANCODE_Z) {
    return std::string("Key") + static_cast<char>('A' + (key - SDL_SCANCODE_A));
  }
  for (const NumberedKeys& keys : numbered_keys) {
    if (key >= keys.first && key <= keys.last) {
      return std::string(keys.prefix) + std::to_string(key - keys.first + 1);
    }
  }
  const auto named = std::ranges::find(named_keys, key, &NamedKey::key);
  return std::string(named != named_keys.end() ? named->name : "");
}

}  // namespace rockfall::desktop
