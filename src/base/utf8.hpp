// Steps through UTF-8 text, one character at a time.
#pragma once

#include <string_view>

namespace rockfall {

inline constexpr char32_t replacement_character = 0xFFFD;

// Removes the first character from the text, and returns its code. A byte that starts no character
// is removed alone, and gives the replacement character.
char32_t take_code_point(std::string_view& text);

std::size_t count_characters(std::string_view text);

}  // namespace rockfall
