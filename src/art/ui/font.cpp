#include "art/ui/font.hpp"

#include <stb/stb_truetype.h>

#include <algorithm>
#include <cmath>

#include "base/utf8.hpp"

namespace rockfall::art {
namespace {

// A plain array, for only the compiler knows the length.
constexpr std::uint8_t font_file[] = {
#include "font.inc"
};

// The room that a painted line has round its letters, in ems.
constexpr float room_above = 1.0F;
constexpr float room_below = 0.3F;
constexpr float room_beside = 0.1F;
constexpr float tracking = 0.012F;  // The face is drawn tight, for headlines.
constexpr int unknown = '?';

int whole_pixels(float length) {
  return static_cast<int>(std::ceil(length));
}

}  // namespace

std::span<const std::uint8_t> font_bytes() {
  return font_file;
}

std::string in_capitals(std::string_view text) {
  std::string capitals(text);
  for (char& letter : capitals) {
    if (letter >= 'a' && letter <= 'z') {
      letter = static_cast<char>(letter - 'a' + 'A');
    }
  }
  return capitals;
}

Font::Font() : info_(std::make_unique<stbtt_fontinfo>()) {
  stbtt_InitFont(info_.get(), font_bytes().data(), 0);
  ems_per_unit_ = stbtt_ScaleForMappingEmToPixels(info_.get(), 1);
}

Font::~Font() = default;

int Font::glyph_of(char32_t code_point) const {
  const int glyph = stbtt_FindGlyphIndex(info_.get(), static_cast<int>(code_point));
  return glyph != 0 ? glyph : stbtt_FindGlyphIndex(info_.get(), unknown);
}

Font::Letter Font::take_letter(std::string_view& text) const {
  const char32_t code_point = take_code_point(text);
  const int glyph = glyph_of(code_point);
  int advance = 0;
  stbtt_GetGlyphHMetrics(info_.get(), glyph, &advance, nullptr);
  // Spaces are not kerned, so that a line is as wide as its words painted one by one.
  if (std::string_view rest = text; code_point != ' ' && !rest.empty() && rest.front() != ' ') {
    advance += stbtt_GetGlyphKernAdvance(info_.get(), glyph, glyph_of(take_code_point(rest)));
  }
  return {glyph, (static_cast<float>(advance) * ems_per_unit_) + tracking};
}

float Font::width(std::string_view text, float size) const {
  float ems = 0;
  while (!text.empty()) {
    ems += take_letter(text).advance;
  }
  return ems * size;
}

// Never less than one letter, so that wrapping always gets somewhere.
std::size_t Font::bytes_that_fit(std::string_view text, float ems) const {
  std::size_t fitting = 0;
  for (std::string_view rest = text; !rest.empty(); fitting = text.size() - rest.size()) {
    ems -= take_letter(rest).advance;
    if (ems < 0 && fitting > 0) {
      break;
    }
  }
  return fitting;
}

std::vector<std::string_view> Font::wrap(std::string_view text, float size,
                                         float line_width) const {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::string_view paragraph = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), paragraph.size() + 1));
    do {
      std::size_t end = bytes_that_fit(paragraph, line_width / size);
      if (end < paragraph.size()) {
        end = std::min(end, paragraph.rfind(' ', end));
      }
      lines.push_back(paragraph.substr(0, end));
      paragraph.remove_prefix(end);
      if (paragraph.starts_with(' ')) {
        paragraph.remove_prefix(1);
      }
    } while (!paragraph.empty());
  }
  return lines;
}

std::string Font::shortened(std::string_view text, float size, float line_width) const {
  constexpr std::string_view dots = "...";
  if (width(text, size) <= line_width) {
    return std::string(text);
  }
  const std::size_t kept = bytes_that_fit(text, (line_width - width(dots, size)) / size);
  return std::string(text.substr(0, kept)).append(dots);
}

Point Font::origin(float size) {
  return {whole_pixels(size * room_beside), whole_pixels(size * room_above)};
}

Image Font::paint(std::string_view text, float size, Colour colour) const {
  const Point start = origin(size);
  const float scale = size * ems_per_unit_;
  Image image(
      {whole_pixels(width(text, size)) + (2 * start.x), start.y + whole_pixels(size * room_below)},
      faded(colour, 0));
  for (float pen = 0; !text.empty();) {
    const Letter letter = take_letter(text);
    const float shift = pen - std::floor(pen);
    Point low;
    Point high;
    stbtt_GetGlyphBitmapBoxSubpixel(info_.get(), letter.glyph, scale, scale, shift, 0, &low.x,
                                    &low.y, &high.x, &high.y);
    Grid<std::uint8_t> ink({high.x - low.x, high.y - low.y});
    stbtt_MakeGlyphBitmapSubpixel(info_.get(), ink.values().data(), ink.width(), ink.height(),
                                  ink.width(), scale, scale, shift, 0, letter.glyph);
    const Point corner = start + low + Point{static_cast<int>(pen), 0};
    for (const Point at : ink.points()) {
      if (image.contains(corner + at)) {
        std::uint8_t& alpha = image[corner + at].alpha;
        alpha = std::max(alpha, static_cast<std::uint8_t>(ink[at] * colour.alpha / UINT8_MAX));
      }
    }
    pen += letter.advance * size;
  }
  return image;
}

}  // namespace rockfall::art
