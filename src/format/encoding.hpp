// Turns bytes from outside the game into UTF-8, cuts UTF-8 without splitting a character, and keeps
// a file's line ends.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace rockfall::format {

inline constexpr std::string_view byte_order_mark = "\uFEFF";

// The text of a file that was saved as UTF-8, UTF-16 or Latin-1, without its byte-order mark.
std::string decode_file(std::string_view bytes);

enum class LineEnd : std::uint8_t { line_feed, return_and_line_feed, carriage_return };

// The kind that most of the text's lines have.
LineEnd line_end_in(std::string_view text);
// Gives a text whose lines end with line feeds that kind instead.
std::string with_line_ends(std::string_view text, LineEnd kind);

// For a file's name and the like. UTF-8 stays as it is. Anything else is read as Latin-1, with the
// extra letters that Windows adds to it.
std::string as_utf8(std::string_view bytes);

// The same, with a space for each line break and other ASCII control character.
std::string as_one_line(std::string_view bytes);

// The longest start of a UTF-8 text that has at most this many bytes and splits no character.
std::string_view whole_characters(std::string_view text, std::size_t most_bytes);

// The bytes of the first character, or the first byte if that is not UTF-8.
std::string_view first_character(std::string_view text);

}  // namespace rockfall::format
