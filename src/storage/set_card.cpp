#include "storage/set_card.hpp"

#include <algorithm>
#include <limits>

#include "format/encoding.hpp"
#include "format/text.hpp"

namespace rockfall::app {
namespace {

std::string take_card_text(std::string_view& line) {
  const std::string_view part = line.substr(0, line.find('\t'));
  line.remove_prefix(std::min(line.size(), part.size() + 1));
  return format::as_utf8(part);
}

int take_card_number(std::string_view& line) {
  const std::int64_t number = format::read_integer(take_card_text(line)).value_or(0);
  return static_cast<int>(std::clamp<std::int64_t>(number, 0, std::numeric_limits<int>::max()));
}

}  // namespace

std::string write_card(const SetCard& card) {
  constexpr std::size_t longest_text = 240;
  std::string line = card.id;
  for (const int number : {card.caves, card.bytes, card.added}) {
    line.append("\t").append(std::to_string(number));
  }
  for (const std::string* text : {&card.name, &card.author, &card.file}) {
    line.append("\t").append(format::whole_characters(format::printable(*text), longest_text));
  }
  return line;
}

SetCard read_card(std::string_view line) {
  line = line.substr(0, line.find('\n'));
  return {take_card_text(line),   take_card_number(line), take_card_number(line),
          take_card_number(line), take_card_text(line),   take_card_text(line),
          take_card_text(line)};
}

}  // namespace rockfall::app
