#include "format/encoding.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace rockfall::format {
namespace {

constexpr char32_t first_non_ascii = 0x80;
constexpr char32_t first_high_surrogate = 0xD800;
constexpr char32_t first_low_surrogate = 0xDC00;
constexpr char32_t past_surrogates = 0xE000;
constexpr char32_t replacement_character = 0xFFFD;
constexpr char32_t past_sixteen_bits = 0x10000;
constexpr char32_t past_unicode = 0x110000;

// A UTF-8 character is a lead byte and up to three tail bytes of six bits each.
struct Utf8Form {
  char32_t lead_mark;
  char32_t first_code;
  char32_t past_codes;
};
constexpr std::array<Utf8Form, 4> forms_by_tails{{{0x00, 0, first_non_ascii},
                                                  {0xC0, first_non_ascii, 0x800},
                                                  {0xE0, 0x800, past_sixteen_bits},
                                                  {0xF0, past_sixteen_bits, past_unicode}}};
constexpr char32_t tail_mark = 0x80;
constexpr char32_t tail_mask = 0x3F;
constexpr std::size_t tail_bits = 6;

// What Windows puts in the 32 places that Latin-1 leaves to control characters.
constexpr std::u16string_view windows_letters =
    u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";

char32_t byte_at(std::string_view bytes, std::size_t position) {
  return static_cast<std::uint8_t>(bytes[position]);
}

bool is_surrogate(char32_t code) {
  return code >= first_high_surrogate && code < past_surrogates;
}

void append_utf8(std::string& text, char32_t code) {
  std::size_t tails = 0;
  while (code >= forms_by_tails[tails].past_codes) {
    ++tails;
  }
  text += static_cast<char>(forms_by_tails[tails].lead_mark | (code >> (tail_bits * tails)));
  while (tails-- > 0) {
    text += static_cast<char>(tail_mark | ((code >> (tail_bits * tails)) & tail_mask));
  }
}

// The length of the character that starts `text`, or 0 if that is not UTF-8.
std::size_t utf8_length(std::string_view text) {
  const char32_t lead = byte_at(text, 0);
  std::size_t tails = forms_by_tails.size() - 1;
  while (lead < forms_by_tails[tails].lead_mark) {
    --tails;
  }
  const Utf8Form& form = forms_by_tails[tails];
  char32_t code = lead - form.lead_mark;
  for (std::size_t i = 1; i <= tails; ++i) {
    if (i >= text.size() || (byte_at(text, i) & ~tail_mask) != tail_mark) {
      return 0;
    }
    code = (code << tail_bits) | (byte_at(text, i) & tail_mask);
  }
  const bool valid = code >= form.first_code && code < form.past_codes && !is_surrogate(code);
  return valid ? tails + 1 : 0;
}

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    const std::size_t length = utf8_length(bytes);
    if (length == 0) {
      return false;
    }
    bytes.remove_prefix(length);
  }
  return true;
}

// Without a mark, the zero half of the first (ASCII) character gives the order away.
bool is_big_endian(std::string_view bytes) {
  return bytes.starts_with("\xFE\xFF") || (bytes.size() > 1 && bytes[0] == 0 && bytes[1] != 0);
}

bool is_little_endian(std::string_view bytes) {
  return bytes.starts_with("\xFF\xFE") || (bytes.size() > 1 && bytes[0] != 0 && bytes[1] == 0);
}

// Removes two bytes.
char32_t take_unit(std::string_view& bytes, bool big_endian) {
  constexpr unsigned unit_bits = 8;
  const std::size_t high = big_endian ? 0 : 1;
  const char32_t unit = (byte_at(bytes, high) << unit_bits) | byte_at(bytes, 1 - high);
  bytes.remove_prefix(2);
  return unit;
}

char32_t take_utf16_character(std::string_view& bytes, bool big_endian) {
  constexpr unsigned surrogate_bits = 10;
  const char32_t high = take_unit(bytes, big_endian);
  if (!is_surrogate(high)) {
    return high;
  }
  std::string_view rest = bytes;
  const char32_t low = rest.size() > 1 ? take_unit(rest, big_endian) : 0;
  if (high >= first_low_surrogate || low < first_low_surrogate || low >= past_surrogates) {
    return replacement_character;
  }
  bytes = rest;
  return past_sixteen_bits + ((high - first_high_surrogate) << surrogate_bits) +
         (low - first_low_surrogate);
}

bool is_control(char letter) {
  return static_cast<std::uint8_t>(letter) < ' ' || letter == '\x7F';
}

}  // namespace

bool is_utf16(std::string_view bytes) {
  return is_big_endian(bytes) || is_little_endian(bytes);
}

std::string from_utf16(std::string_view bytes) {
  const bool big_endian = is_big_endian(bytes);
  std::string text;
  while (bytes.size() > 1) {
    append_utf8(text, take_utf16_character(bytes, big_endian));
  }
  return text;
}

std::string as_utf8(std::string_view bytes) {
  if (is_utf8(bytes)) {
    return std::string(bytes);
  }
  std::string text;
  for (const char byte : bytes) {
    const char32_t code = static_cast<std::uint8_t>(byte);
    const bool windows = code >= first_non_ascii && code - first_non_ascii < windows_letters.size();
    append_utf8(text, windows ? windows_letters[code - first_non_ascii] : code);
  }
  return text;
}

std::string as_one_line(std::string_view bytes) {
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
  return text.empty() ? text : text.substr(0, std::max<std::size_t>(utf8_length(text), 1));
}

}  // namespace rockfall::format
