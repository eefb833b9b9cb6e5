// Small helpers for reading text that people typed, and for quoting it back to them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "cave/geometry.hpp"

namespace rockfall::format {

// Without the spaces, tabs and no-break spaces at either end.
std::string_view trimmed(std::string_view text);

// With each ASCII capital made small.
std::string in_lower_case(std::string_view text);
// Equal but for ASCII case.
bool same_word(std::string_view a, std::string_view b);

// Whether a tag such as "[cave]" is anywhere in the text, in either case.
bool has_tag(std::string_view text, std::string_view tag);

// Removes the first line from `text`, and returns it without its LF, CRLF or CR.
std::string_view take_line(std::string_view& text);

// Removes the first word from `text` and returns it; empty once no word is left.
std::string_view take_word(std::string_view& text);

// A setting's value without the remark that may follow it, as in "30 ; seconds".
std::string_view without_remark(std::string_view value);

// Whether the word is among these, in either case. Spaces separate them.
bool is_among(std::string_view word, std::string_view words);

// Decimal digits, with an optional sign. A number too big for 64 bits gives the nearest that fits,
// so that a caller's range check can name the limit.
std::optional<std::int64_t> read_integer(std::string_view text);

// Whether a terminal or a line of text would obey the character, rather than show it.
bool is_control(char32_t code);
// As UTF-8, with a space for each of those.
std::string printable(std::string_view bytes);
// With the code of each character that cannot be seen in its place, as in "<U+200B>Size".
std::string spelled_out(std::string_view text);
// One character for a message: `"é"` in its quotes, `a tab`, or `U+00A0` if it cannot be seen.
std::string name_of_character(std::string_view character);

// In quotes, cut short if long, and safe to print on a terminal.
std::string in_quotes(std::string_view text);

// As in "1,000,000".
std::string with_commas(std::int64_t number);
// As in "1 move" and "1,000 moves".
std::string counted(std::int64_t count, std::string_view noun);

// As in "40 x 22".
std::string dimensions_of(Size size);

// What follows the last slash, or all of a path that has none.
std::string_view file_name_in(std::string_view path);

}  // namespace rockfall::format
