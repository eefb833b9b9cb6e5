#include "format/classic_parts.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "cave/classic/cave.hpp"
#include "format/classic_names.hpp"
#include "format/text.hpp"

namespace rockfall::format {
namespace {

std::optional<int> read_int(std::string_view word) {
  const std::optional<std::int64_t> number = read_integer(word);
  return number && std::in_range<int>(*number) ? std::optional(static_cast<int>(*number))
                                               : std::nullopt;
}

// This works in doubles, because GDash does, and a value that lies half way must round as it does
// there. The standard library of the page's build cannot read a double without bringing in
// `strtod`.
std::optional<int> read_fraction(std::string_view word, int whole) {
  constexpr double finest = 1e15;
  double digits = 0;
  double scale = 1;
  bool past_point = false;
  for (const char letter : word) {
    if (letter == '.' && !past_point) {
      past_point = true;
    } else if (letter < '0' || letter > '9') {
      return std::nullopt;
    } else if (scale < finest) {
      digits = (digits * 10) + (letter - '0');
      scale *= past_point ? 10 : 1;
    }
  }
  if (word.empty() || word == "." || digits > scale) {
    return std::nullopt;
  }
  const auto halves = static_cast<int>(digits / scale * whole * 2);
  return (halves + 1) / 2;
}

}  // namespace

std::optional<bool> read_flag(std::string_view word) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 4> spellings{
      {{"true", "false"}, {"yes", "no"}, {"on", "off"}, {"1", "0"}}};
  for (const auto& [yes, no] : spellings) {
    if (same_word(word, yes) || same_word(word, no)) {
      return same_word(word, yes);
    }
  }
  return std::nullopt;
}

Parts::Parts(std::string_view value) : rest_(without_remark(value)) {}

std::string_view Parts::unread() const {
  return trimmed(rest_);
}

void Parts::reject(std::string_view complaint) {
  if (!rejected_) {
    complaint_ = complaint;
  }
  rest_ = last_part_on_;
  well_formed_ = false;
  rejected_ = true;
}

int Parts::left() const {
  int count = 0;
  for (std::string_view rest = rest_; !take_word(rest).empty();) {
    ++count;
  }
  return count;
}

std::string_view Parts::word() {
  last_part_on_ = rest_;
  const std::string_view next = well_formed_ ? take_word(rest_) : "";
  well_formed_ = !next.empty();
  return next;
}

Parts& Parts::number(int& field) {
  return keep(read_int(word()), field, "a whole number in plain digits is needed");
}

Parts& Parts::flag(bool& field) {
  return keep(read_flag(word()), field, "true or false is needed");
}

Parts& Parts::piece(classic::Piece& field) {
  return keep(piece_named(word()), field, "an element is needed, such as DIAMOND");
}

Parts& Parts::element(classic::Element& field) {
  classic::Piece named = field;
  piece(named);
  field = named.element;
  return *this;
}

Parts& Parts::choice(int& field, std::span<const std::string_view> words,
                     std::string_view complaint) {
  const std::string_view given = word();
  const auto found =
      std::ranges::find_if(words, [&](std::string_view each) { return same_word(each, given); });
  const auto place = static_cast<int>(found - words.begin());
  return keep(found == words.end() ? std::nullopt : std::optional(place), field, complaint);
}

Parts& Parts::fraction(int& field, int whole) {
  return keep(read_fraction(word(), whole), field,
              "a fraction from 0 to 1 is needed, such as 0.25");
}

Parts& Parts::number_at(int level, int& field) {
  int higher_level = 0;
  for (int at = 1; at <= classic::levels && !rest_.empty(); ++at) {
    number(at <= level ? field : higher_level);
  }
  return *this;
}

Parts& Parts::fraction_at(int level, int& field, int whole) {
  int higher_level = 0;
  for (int at = 1; at <= classic::levels && !rest_.empty(); ++at) {
    fraction(at <= level ? field : higher_level, whole);
  }
  return *this;
}

}  // namespace rockfall::format
