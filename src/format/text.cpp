#include "format/text.hpp"

#include <algorithm>
#include <array>
#include <limits>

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

}  // namespace

std::string_view trimmed(std::string_view text) {
  skip_blanks(text);
  while (const std::size_t length = blank_at_end(text)) {
    text.remove_suffix(length);
  }
  return text;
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

std::optional<std::int64_t> read_integer(std::string_view text) {
  constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();
  constexpr std::int64_t base = 10;
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) {
    text.remove_prefix(1);
  }
  if (text.empty() || text.find_first_not_of("0123456789") != std::string_view::npos) {
    return std::nullopt;
  }
  std::int64_t number = 0;
  for (const char letter : text) {
    const int digit = letter - '0';
    number = number > (largest - digit) / base ? largest : (number * base) + digit;
  }
  return negative ? -number : number;
}

std::string in_quotes(std::string_view text) {
  constexpr int most_characters = 40;
  std::size_t length = 0;
  for (int count = 0; count < most_characters && length < text.size(); ++count) {
    length += first_character(text.substr(length)).size();
  }
  return '"' + as_one_line(text.substr(0, length)) + (length < text.size() ? "...\"" : "\"");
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

}  // namespace rockfall::format
