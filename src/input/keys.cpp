#include "input/keys.hpp"

#include <algorithm>
#include <array>

#include "base/assert.hpp"
#include "base/hash.hpp"

namespace rockfall::input {
namespace {

struct NamedKey {
  std::string_view code;
  std::string_view name;
};

constexpr auto named_keys = std::to_array<NamedKey>({
    {"Space", "Space"},
    {"Backspace", "Backspace"},
    {"Insert", "Insert"},
    {"Delete", "Delete"},
    {"Home", "Home"},
    {"End", "End"},
    {"PageUp", "Page Up"},
    {"PageDown", "Page Down"},
    {"ShiftLeft", "Shift"},
    {"ShiftRight", "Right Shift"},
    {"Minus", "-"},
    {"Equal", "="},
    {"BracketLeft", "["},
    {"BracketRight", "]"},
    {"Backslash", "\\"},
    {"IntlBackslash", "<"},
    {"Semicolon", ";"},
    {"Quote", "'"},
    {"Backquote", "`"},
    {"Comma", ","},
    {"Period", "."},
    {"Slash", "/"},
    {"ArrowLeft", "Left"},
    {"ArrowUp", "Up"},
    {"ArrowRight", "Right"},
    {"ArrowDown", "Down"},
    {"NumpadAdd", "Num +"},
    {"NumpadSubtract", "Num -"},
    {"NumpadMultiply", "Num *"},
    {"NumpadDivide", "Num /"},
    {"NumpadDecimal", "Num ."},
});

// Keys whose codes differ only in a last letter or digit.
struct KeyRow {
  std::string_view code;
  std::string_view name;
  char first = 0;
  char last = 0;
};

constexpr auto key_rows = std::to_array<KeyRow>({
    {"Key", "", 'A', 'Z'},
    {"Digit", "", '0', '9'},
    {"Numpad", "Num ", '0', '9'},
});

}  // namespace

Direction direction_of(Action action) {
  return action <= Action::down ? straight_directions[static_cast<std::size_t>(action)]
                                : Direction::none;
}

Action action_towards(Direction direction) {
  ROCKFALL_ASSERT(is_straight(direction));
  return static_cast<Action>(std::ranges::find(straight_directions, direction) -
                             straight_directions.begin());
}

std::string usual_name(std::string_view code) {
  for (const KeyRow& row : key_rows) {
    if (code.size() == row.code.size() + 1 && code.starts_with(row.code) &&
        code.back() >= row.first && code.back() <= row.last) {
      return std::string(row.name) + code.back();
    }
  }
  const auto named = std::ranges::find(named_keys, code, &NamedKey::code);
  return std::string(named != named_keys.end() ? named->name : "");
}

bool can_bind(std::string_view code) {
  return !usual_name(code).empty();
}

int key_id(std::string_view code) {
  Hash hash;
  hash.add_text(code);
  return static_cast<int>(hash.value());
}

}  // namespace rockfall::input
