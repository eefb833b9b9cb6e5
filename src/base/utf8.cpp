#include "base/utf8.hpp"

#include <utf8cpp/utf8/unchecked.h>

#include "base/assert.hpp"

namespace rockfall {

char32_t take_code_point(std::string_view& text) {
  ROCKFALL_ASSERT(!text.empty());
  constexpr std::size_t longest_character = 4;
  const std::string_view start = text.substr(0, longest_character);
  if (utf8::find_invalid(start.begin(), start.end()) == start.begin()) {
    text.remove_prefix(1);
    return replacement_character;
  }
  auto next = text.begin();
  const char32_t code = utf8::unchecked::next(next);
  text = {next, text.end()};
  return code;
}

std::size_t count_characters(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) {
    take_code_point(text);
  }
  return count;
}

}  // namespace rockfall
