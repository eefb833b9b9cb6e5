#include "menus/field_text.hpp"

#include <algorithm>

#include "base/utf8.hpp"
#include "format/encoding.hpp"

namespace rockfall::app {
namespace {

bool starts_character(char byte) {
  constexpr unsigned top_bits = 0xC0;
  constexpr unsigned continuation = 0x80;
  return (static_cast<unsigned char>(byte) & top_bits) != continuation;
}

}  // namespace

std::string field_text(std::string_view bytes, bool several_lines) {
  std::string text;
  char last = 0;
  for (const char letter : format::as_utf8(bytes)) {
    if (static_cast<unsigned char>(letter) >= ' ' && letter != '\x7F') {
      text += letter;
    } else if (letter != '\n' || last != '\r') {
      text += several_lines && (letter == '\n' || letter == '\r') ? '\n' : ' ';
    }
    last = letter;
  }
  return text;
}

std::size_t character_start(std::string_view text, std::size_t place) {
  while (place > 0 && place < text.size() && !starts_character(text[place])) {
    --place;
  }
  return place;
}

std::string within_limit(std::string_view before, std::string_view after,
                         std::size_t most_characters) {
  const std::size_t shared = std::min(before.size(), after.size());
  std::size_t head = 0;
  while (head < shared && before[head] == after[head]) {
    ++head;
  }
  head = character_start(after, head);
  std::string_view tail = after.substr(after.size() - (shared - head));
  std::size_t same = 0;
  while (same < tail.size() && before[before.size() - 1 - same] == tail[tail.size() - 1 - same]) {
    ++same;
  }
  tail.remove_prefix(tail.size() - same);
  while (!tail.empty() && !starts_character(tail.front())) {
    tail.remove_prefix(1);
  }

  std::string_view left_out = after.substr(head, after.size() - head - tail.size());
  for (std::size_t count = count_characters(after.substr(0, head)) + count_characters(tail);
       count < most_characters && !left_out.empty(); ++count) {
    take_code_point(left_out);
  }
  return std::string(after.substr(0, after.size() - tail.size() - left_out.size())).append(tail);
}

}  // namespace rockfall::app
