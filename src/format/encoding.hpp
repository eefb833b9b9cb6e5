// Turns the bytes of a text file, however it was saved, into UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace rockfall::format {

inline constexpr std::string_view byte_order_mark = "\uFEFF";

// In either byte order, with or without a byte-order mark.
bool is_utf16(std::string_view bytes);
std::string from_utf16(std::string_view bytes);

// UTF-8 stays as it is; anything else is read as Latin-1, with the extra letters of Windows.
std::string as_utf8(std::string_view bytes);

// As UTF-8, with a space for each line break and other control character.
std::string as_one_line(std::string_view bytes);

// The longest start of a UTF-8 text that has at most this many bytes and splits no character.
std::string_view whole_characters(std::string_view text, std::size_t most_bytes);

// The bytes of the first character, or the first byte if that is not UTF-8.
std::string_view first_character(std::string_view text);

}  // namespace rockfall::format
