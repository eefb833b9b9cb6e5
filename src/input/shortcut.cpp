#include "input/shortcut.hpp"

#include "base/utf8.hpp"

namespace rockfall::input {

char shortcut_letter(std::string_view code, std::string_view printed) {
  constexpr char32_t first_beyond_latin = 0x370;
  const char32_t letter = printed.empty() ? first_beyond_latin : take_code_point(printed);
  if (letter >= first_beyond_latin) {
    return code.starts_with("Key") ? code.back() : '\0';
  }
  const char32_t capital = letter >= 'a' ? letter - 'a' + 'A' : letter;
  // More than one letter is the name of a key, such as "Shift".
  return printed.empty() && capital >= 'A' && capital <= 'Z' ? static_cast<char>(capital) : '\0';
}

std::optional<Shortcut> shortcut_for(char letter, bool shift) {
  // In the order of `Shortcut`.
  constexpr std::string_view letters = "ZYXCVS";
  if (shift && letter == 'Z') {
    return Shortcut::redo;
  }
  // With Shift, V still pastes, and the other letters belong to the browser.
  const std::size_t place = letters.find(letter);
  if (place == std::string_view::npos || (shift && letter != 'V')) {
    return std::nullopt;
  }
  return static_cast<Shortcut>(place);
}

}  // namespace rockfall::input
