#include "art/ui/line_breaks.hpp"

#include "art/ui/fallback_text.hpp"
#include "base/utf8.hpp"

namespace rockfall::art {
namespace {

constexpr char32_t first_combining = U'\u0300';
constexpr char32_t zero_width_joiner = U'\u200D';

char32_t first_code_point(std::string_view text) {
  return text.empty() ? 0 : take_code_point(text);
}

bool is_half_of_flag(char32_t code_point) {
  return code_point >= U'\U0001F1E6' && code_point <= U'\U0001F1FF';
}

// Ideographs and kana, with their punctuation, are written without spaces.
bool is_unspaced(char32_t code_point) {
  return (code_point >= U'\u2E80' && code_point <= U'\u9FFF') ||
         (code_point >= U'\uFF00' && code_point <= U'\uFFEF');
}

bool may_break_between(char32_t before, char32_t after) {
  constexpr std::u32string_view openers = U"(「『（《【";
  constexpr std::u32string_view closers = U".,:;!?)、。，：；！？」』）》】ー々";
  return after == ' ' || ((is_unspaced(before) || is_unspaced(after)) && before != ' ' &&
                          openers.find(before) == std::u32string_view::npos &&
                          closers.find(after) == std::u32string_view::npos);
}

}  // namespace

void drop_letter(std::string_view& text) {
  // No real letter is longer, and an endless one would have to be painted whole.
  constexpr int most_characters = 16;
  char32_t last = take_code_point(text);
  for (int count = 1; count < most_characters && !text.empty(); ++count) {
    const char32_t next = first_code_point(text);
    const bool ends_flag = count == 1 && is_half_of_flag(last) && is_half_of_flag(next);
    const bool is_joined = last == zero_width_joiner || next == zero_width_joiner;
    if (next < first_combining || (!ends_flag && !is_joined && !is_combining(next))) {
      return;
    }
    last = take_code_point(text);
  }
}

std::size_t line_end(std::string_view text, std::size_t fitting) {
  std::size_t end = fitting;
  char32_t before = ' ';
  for (std::string_view rest = text; !rest.empty() && text.size() - rest.size() <= fitting;
       drop_letter(rest)) {
    const char32_t after = first_code_point(rest);
    if (may_break_between(before, after)) {
      end = text.size() - rest.size();
    }
    before = after;
  }
  return end;
}

}  // namespace rockfall::art
