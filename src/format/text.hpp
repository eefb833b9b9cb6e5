// Small helpers for reading text that people typed, and for quoting it back to them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace rockfall::format {

// Without the spaces, tabs and no-break spaces at either end.
std::string_view trimmed(std::string_view text);

// Equal but for ASCII case.
bool same_word(std::string_view a, std::string_view b);

// Whether a tag such as "[cave]" is anywhere in the text, in either case.
bool has_tag(std::string_view text, std::string_view tag);

// Removes the first word from `text` and returns it; empty once no word is left.
std::string_view take_word(std::string_view& text);

// Decimal digits, with an optional sign. A number too big for 64 bits gives the nearest that fits,
// so that a caller's range check can name the limit.
std::optional<std::int64_t> read_integer(std::string_view text);

// In quotes, cut short if long, and safe to print on a terminal.
std::string in_quotes(std::string_view text);

// As in "1,000,000".
std::string with_commas(std::int64_t number);
// As in "1 move" and "1,000 moves".
std::string counted(std::int64_t count, std::string_view noun);

}  // namespace rockfall::format
