// Measures and paints a line from font files, one letter after another from left to right.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "art/image.hpp"

namespace rockfall::art {

// An OpenType file, which the page also gives to its HTML menus.
std::span<const std::uint8_t> font_bytes();

// What no font has, and broken UTF-8, shows as "?".
class Typesetter {
 public:
  // It starts with the game's own font.
  Typesetter();
  Typesetter(const Typesetter&) = delete;
  Typesetter& operator=(const Typesetter&) = delete;
  ~Typesetter();

  // Adds a font for the letters that the others lack, at `scale` times their size.
  void add_font(std::span<const std::uint8_t> file, float scale);

  [[nodiscard]] bool has_all_of(std::string_view text) const;
  [[nodiscard]] float ems(std::string_view text) const;
  // How much of the text is no wider than `ems`. It is never less than one character.
  [[nodiscard]] std::size_t bytes_that_fit(std::string_view text, float ems) const;
  // Sets the alpha of the image's pixels, with the baseline starting at `origin`.
  void paint(std::string_view text, float size, Image& image, Point origin) const;

 private:
  struct Face;
  struct Glyph {
    const Face* face = nullptr;
    int index = 0;      // 0 if no font has the character.
    float advance = 0;  // In ems, to the start of the next glyph.
  };

  [[nodiscard]] Glyph find(char32_t code_point) const;
  [[nodiscard]] Glyph shown_for(char32_t code_point) const;
  // Removes the first character from `text`.
  Glyph take_glyph(std::string_view& text) const;

  std::vector<Face> faces_;
};

}  // namespace rockfall::art
