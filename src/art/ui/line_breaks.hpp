// Where text may be cut, in any script.
#pragma once

#include <string_view>

namespace rockfall::art {

// Removes from the text what a reader takes for one letter: a character with its accents or vowel
// signs, a flag, or emoji that are joined into one.
void drop_letter(std::string_view& text);

// Where to end a line of which only `fitting` bytes fit: at a space or beside a Chinese or Japanese
// character, and inside a word only if there is no such place.
std::size_t line_end(std::string_view text, std::size_t fitting);

}  // namespace rockfall::art
