// The game's lettering: measuring, wrapping and painting UTF-8 text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "art/image.hpp"
#include "art/ui/typesetter.hpp"

namespace rockfall::art {

// Changes the letters a to z to capitals. Text that has any other letter is left as it is, since
// its capitals depend on its language.
std::string in_capitals(std::string_view text);

// A `size` is the pixels in an em, as in CSS. A line with anything that the game's own font lacks
// goes whole to fallback_text.hpp.
class Font {
 public:
  // The height of a capital letter, in ems.
  static constexpr float cap_height = 0.66F;

  [[nodiscard]] float width(std::string_view text, float size) const;
  // Breaks at line feeds, and otherwise as `line_end` does.
  [[nodiscard]] std::vector<std::string_view> wrap(std::string_view text, float size,
                                                   float line_width) const;
  // The text, or as much of it as fits followed by dots.
  [[nodiscard]] std::string shortened(std::string_view text, float size, float line_width) const;

  // Whether painting the words one by one, from left to right, is sure to give the line.
  [[nodiscard]] bool can_paint_by_words(std::string_view line) const {
    return own_.has_all_of(line);
  }
  // Paints one line, with a transparent border round it.
  [[nodiscard]] Image paint(std::string_view text, float size, Colour colour) const;
  // Where the baseline starts in what `paint` returns.
  [[nodiscard]] static Point origin(std::string_view text, float size);

 private:
  [[nodiscard]] std::size_t bytes_that_fit(std::string_view text, float ems) const;
  [[nodiscard]] std::size_t search_for_fit(std::string_view text, float ems) const;

  Typesetter own_;
};

}  // namespace rockfall::art
