#include "format/encoding.hpp"

#include <utf8cpp/utf8/unchecked.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <iterator>

#include "base/utf8.hpp"
#include "format/text.hpp"

namespace rockfall::format {
namespace {

// In the order of `LineEnd`.
constexpr std::array<std::string_view, 3> line_ends{"\n", "\r\n", "\r"};

std::string with_damage_replaced(std::string_view text) {
  std::string valid;
  utf8::unchecked::replace_invalid(text.begin(), text.end(), std::back_inserter(valid));
  return valid;
}

// `high` is where the high byte stands in each pair: 0 for big-endian, and 1 for little-endian.
std::string from_utf16(std::string_view bytes, std::size_t high) {
  constexpr char16_t surrogate_kind = 0xFC00;
  constexpr char16_t first_half = 0xD800;
  constexpr char16_t second_half = 0xDC00;
  const auto byte = [&](std::size_t at) { return static_cast<std::uint8_t>(bytes[at]); };
  std::u16string units(bytes.size() / 2, 0);
  for (std::size_t at = units.size(); at-- > 0;) {
    units[at] = static_cast<char16_t>((byte((2 * at) + high) << 8) | byte((2 * at) + 1 - high));
    // The library's calls that throw nothing take it on trust that a pair has its second half.
    if ((units[at] & surrogate_kind) == first_half &&
        (units[at + 1] & surrogate_kind) != second_half) {
      units[at] = static_cast<char16_t>(replacement_character);
    }
  }
  std::string text;
  utf8::unchecked::utf16to8(units.begin(), units.end(), std::back_inserter(text));
  return with_damage_replaced(text);
}

}  // namespace

std::string decode_file(std::string_view bytes) {
  // Without a byte-order mark, UTF-16 shows in the zero half of its first (ASCII) character.
  const bool half_zero = bytes.size() > 1 && (bytes[0] == 0) != (bytes[1] == 0);
  std::string text;
  if (half_zero || bytes.starts_with("\xFE\xFF") || bytes.starts_with("\xFF\xFE")) {
    text = from_utf16(bytes, bytes[1] == 0 || bytes[1] == '\xFE' ? 1 : 0);
  } else {
    text = bytes.starts_with(byte_order_mark) ? with_damage_replaced(bytes) : as_utf8(bytes);
  }
  text.erase(0, text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
  return text;
}

LineEnd line_end_in(std::string_view text) {
  std::array<int, line_ends.size()> counts{};
  while (!text.empty()) {
    const std::string_view whole = text;
    const std::size_t length = take_line(text).size();
    const std::string_view end = whole.substr(length, whole.size() - text.size() - length);
    if (!end.empty()) {
      ++counts[std::ranges::find(line_ends, end) - line_ends.begin()];
    }
  }
  return static_cast<LineEnd>(std::ranges::max_element(counts) - counts.begin());
}

std::string with_line_ends(std::string_view text, LineEnd kind) {
  std::string ended;
  while (!text.empty()) {
    ended.append(take_line(text)).append(line_ends[static_cast<std::size_t>(kind)]);
  }
  return ended;
}

std::string as_utf8(std::string_view bytes) {
  // What Windows puts in the 32 places that Latin-1 leaves to control characters.
  constexpr std::u16string_view windows_letters =
      u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";
  constexpr char32_t first_place = 0x80;
  if (utf8::is_valid(bytes.begin(), bytes.end())) {
    return std::string(bytes);
  }
  std::string text;
  for (const char byte : bytes) {
    const char32_t code = static_cast<std::uint8_t>(byte);
    const bool windows = code >= first_place && code - first_place < windows_letters.size();
    utf8::unchecked::append(windows ? windows_letters[code - first_place] : code,
                            std::back_inserter(text));
  }
  return text;
}

std::string as_one_line(std::string_view bytes) {
  const auto is_control = [](char letter) {
    return static_cast<std::uint8_t>(letter) < ' ' || letter == '\x7F';
  };
  std::string text = as_utf8(bytes);
  std::ranges::replace_if(text, is_control, ' ');
  return text;
}

std::string_view whole_characters(std::string_view text, std::size_t most_bytes) {
  std::size_t end = 0;
  while (end < text.size() && end + first_character(text.substr(end)).size() <= most_bytes) {
    end += first_character(text.substr(end)).size();
  }
  return text.substr(0, end);
}

std::string_view first_character(std::string_view text) {
  std::string_view rest = text;
  if (!rest.empty()) {
    take_code_point(rest);
  }
  return text.substr(0, text.size() - rest.size());
}

}  // namespace rockfall::format
