// The game's one typeface: measuring, wrapping and painting UTF-8 text.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "art/image.hpp"

struct stbtt_fontinfo;  // NOLINT(readability-identifier-naming): stb names it.

namespace rockfall::art {

// An OpenType file, which the page also gives to its HTML menus.
std::span<const std::uint8_t> font_bytes();

// Changes the letters a to z to capitals, and leaves all others as they are.
std::string in_capitals(std::string_view text);

// A `size` is the pixels in an em, as in CSS. What the font lacks, and broken UTF-8, shows as "?".
class Font {
 public:
  // The height of a capital letter, in ems.
  static constexpr float cap_height = 0.66F;

  Font();
  Font(const Font&) = delete;
  Font& operator=(const Font&) = delete;
  ~Font();

  [[nodiscard]] float width(std::string_view text, float size) const;
  // Breaks at line feeds and spaces, and inside a word only where it is wider than a line.
  [[nodiscard]] std::vector<std::string_view> wrap(std::string_view text, float size,
                                                   float line_width) const;
  // The text, or as much of it as fits followed by dots.
  [[nodiscard]] std::string shortened(std::string_view text, float size, float line_width) const;

  // Paints one line, with a transparent border round it.
  [[nodiscard]] Image paint(std::string_view text, float size, Colour colour) const;
  // Where the baseline starts in what `paint` returns.
  [[nodiscard]] static Point origin(float size);

 private:
  struct Letter {
    int glyph = 0;
    float advance = 0;  // In ems, to the start of the next letter.
  };

  // Removes the first letter from `text`.
  Letter take_letter(std::string_view& text) const;
  [[nodiscard]] int glyph_of(char32_t code_point) const;
  [[nodiscard]] std::size_t bytes_that_fit(std::string_view text, float ems) const;

  std::unique_ptr<stbtt_fontinfo> info_;
  float ems_per_unit_ = 0;
};

}  // namespace rockfall::art
