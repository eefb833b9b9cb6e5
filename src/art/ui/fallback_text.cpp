#include "art/ui/fallback_text.hpp"

#include "art/ui/typesetter.hpp"

namespace rockfall::art {
namespace {

// Greek, Cyrillic and the rarer Latin letters.
constexpr std::uint8_t second_font_file[] = {
#include "second_font.inc"
};

// Its letters are taller than those of the game's own font.
constexpr float second_font_scale = 0.88F;

}  // namespace

float fallback_ems(std::string_view line) {
  Typesetter typesetter;
  typesetter.add_font(second_font_file, second_font_scale);
  return typesetter.ems(line);
}

void paint_fallback(std::string_view line, float size, Image& image, Point origin) {
  Typesetter typesetter;
  typesetter.add_font(second_font_file, second_font_scale);
  typesetter.paint(line, size, image, origin);
}

// These are the ones that the second font has.
bool is_combining(char32_t code_point) {
  return (code_point >= U'\u0300' && code_point <= U'\u036F') ||
         (code_point >= U'\u0483' && code_point <= U'\u0489');
}

}  // namespace rockfall::art
