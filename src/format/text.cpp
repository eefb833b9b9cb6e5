#include "format/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <span>

#include "base/hash.hpp"
#include "base/utf8.hpp"
#include "format/encoding.hpp"

namespace rockfall::format {
namespace {

constexpr std::array<std::string_view, 3> blanks{" ", "\t", "\u00A0"};

std::size_t blank_at_start(std::string_view text) {
  for (const std::string_view blank : blanks) {
    if (text.starts_with(blank)) {
      return blank.size();
    }
  }
  return 0;
}

std::size_t blank_at_end(std::string_view text) {
  for (const std::string_view blank : blanks) {
    if (text.ends_with(blank)) {
      return blank.size();
    }
  }
  return 0;
}

void skip_blanks(std::string_view& text) {
  while (const std::size_t length = blank_at_start(text)) {
    text.remove_prefix(length);
  }
}

char lower_case(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

struct CodeRange {
  char32_t first;
  char32_t last;
};

// Those of ASCII and of Latin-1, Unicode's line breaks, and its changes of writing direction.
constexpr auto control_codes =
    std::to_array<CodeRange>({{0, 0x1F}, {0x7F, 0x9F}, {0x2028, 0x202E}, {0x2066, 0x2069}});

// Other spaces than the plain one, and characters that take no room or only modify another.
constexpr auto unseen_codes = std::to_array<CodeRange>({{0xA0, 0xA0},
                                                        {0xAD, 0xAD},
                                                        {0x300, 0x36F},
                                                        {0x61C, 0x61C},
                                                        {0x180E, 0x180E},
                                                        {0x2000, 0x200F},
                                                        {0x202F, 0x202F},
                                                        {0x205F, 0x206F},
                                                        {0x2800, 0x2800},
                                                        {0x3000, 0x3000},
                                                        {0x3164, 0x3164},
                                                        {0xFE00, 0xFE0F},
                                                        {0xFEFF, 0xFEFF}});

bool is_within(std::span<const CodeRange> ranges, char32_t code) {
  return std::ranges::any_of(
      ranges, [&](CodeRange range) { return code >= range.first && code <= range.last; });
}

bool is_invisible(char32_t code) {
  return is_control(code) || is_within(unseen_codes, code);
}

// For an invisible character, each of which has a code of four digits.
std::string unicode_name(char32_t code) {
  constexpr std::size_t digits = 4;
  std::string hex = hex_of(code);
  for (char& digit : hex) {
    digit = digit >= 'a' ? static_cast<char>(digit - 'a' + 'A') : digit;
  }
  return "U+" + hex.substr(hex.size() - digits);
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  skip_blanks(text);
  while (const std::size_t length = blank_at_end(text)) {
    text.remove_suffix(length);
  }
  return text;
}

std::string in_lower_case(std::string_view text) {
  std::string small(text);
  std::ranges::transform(small, small.begin(), lower_case);
  return small;
}

bool same_word(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, lower_case, lower_case);
}

bool has_tag(std::string_view text, std::string_view tag) {
  for (auto at = text.find('['); at != std::string_view::npos; at = text.find('[', at + 1)) {
    if (same_word(text.substr(at, tag.size()), tag)) {
      return true;
    }
  }
  return false;
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
  return line;
}

std::string_view take_word(std::string_view& text) {
  skip_blanks(text);
  std::size_t length = 0;
  while (length < text.size() && blank_at_start(text.substr(length)) == 0) {
    ++length;
  }
  const std::string_view word = text.substr(0, length);
  text.remove_prefix(length);
  return word;
}

std::string_view without_remark(std::string_view value) {
  for (auto at = value.find(';'); at != std::string_view::npos; at = value.find(';', at + 1)) {
    if (at == 0 || blank_at_end(value.substr(0, at)) > 0) {
      return trimmed(value.substr(0, at));
    }
  }
  return value;
}

bool is_among(std::string_view word, std::string_view words) {
  while (!words.empty()) {
    const std::string_view next = words.substr(0, words.find(' '));
    if (same_word(word, next)) {
      return true;
    }
    words.remove_prefix(std::min(words.size(), next.size() + 1));
  }
  return false;
}

std::optional<std::int64_t> read_integer(std::string_view text) {
  const bool negative = text.starts_with('-');
  text.remove_prefix(negative || text.starts_with('+') ? 1 : 0);
  const char* const end = text.data() + text.size();
  // If the digits are too many, `from_chars` leaves this as it is.
  std::int64_t number = std::numeric_limits<std::int64_t>::max();
  if (text.empty() || text.starts_with('-') ||
      std::from_chars(end - text.size(), end, number).ptr != end) {
    return std::nullopt;
  }
  return negative ? -number : number;
}

bool is_control(char32_t code) {
  return is_within(control_codes, code);
}

std::string printable(std::string_view bytes) {
  const std::string text = as_utf8(bytes);
  std::string shown;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view character = first_character(rest);
    shown += is_control(take_code_point(rest)) ? " " : character;
  }
  return shown;
}

std::string spelled_out(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const std::string_view character = first_character(text);
    const char32_t code = take_code_point(text);
    shown += is_invisible(code) && code != '\t' ? "<" + unicode_name(code) + ">"
                                                : std::string(character);
  }
  return shown;
}

std::string name_of_character(std::string_view character) {
  std::string_view rest = character;
  const char32_t code = take_code_point(rest);
  if (code == '\t') {
    return "a tab";
  }
  return is_invisible(code) ? unicode_name(code) : in_quotes(character);
}

std::string in_quotes(std::string_view text) {
  constexpr int most_characters = 40;
  std::size_t length = 0;
  for (int count = 0; count < most_characters && length < text.size(); ++count) {
    length += first_character(text.substr(length)).size();
  }
  return '"' + printable(text.substr(0, length)) + (length < text.size() ? "...\"" : "\"");
}

std::string with_commas(std::int64_t number) {
  constexpr std::size_t group = 3;
  std::string text = std::to_string(number);
  const std::size_t sign = number < 0 ? 1 : 0;
  for (std::size_t end = text.size(); end > sign + group; end -= group) {
    text.insert(end - group, 1, ',');
  }
  return text;
}

std::string counted(std::int64_t count, std::string_view noun) {
  return with_commas(count).append(" ").append(noun).append(count == 1 ? "" : "s");
}

std::string dimensions_of(Size size) {
  return std::to_string(size.width) + " x " + std::to_string(size.height);
}

std::string_view file_name_in(std::string_view path) {
  return path.substr(path.rfind('/') + 1);
}

}  // namespace rockfall::format
