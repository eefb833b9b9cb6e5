#include "art/ui/typesetter.hpp"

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

constexpr float tracking = 0.012F;  // The face is drawn tight, for headlines.

}  // namespace

std::span<const std::uint8_t> font_bytes() {
  return font_file;
}

struct Typesetter::Face {
  stbtt_fontinfo info{};
  float ems_per_unit = 0;
};

Typesetter::Typesetter() {
  add_font(font_bytes(), 1);
}

Typesetter::~Typesetter() = default;

void Typesetter::add_font(std::span<const std::uint8_t> file, float scale) {
  Face& face = faces_.emplace_back();
  stbtt_InitFont(&face.info, file.data(), 0);
  face.ems_per_unit = stbtt_ScaleForMappingEmToPixels(&face.info, scale);
}

Typesetter::Glyph Typesetter::find(char32_t code_point) const {
  for (const Face& face : faces_) {
    if (const int index = stbtt_FindGlyphIndex(&face.info, static_cast<int>(code_point))) {
      return {&face, index};
    }
  }
  return {};
}

Typesetter::Glyph Typesetter::shown_for(char32_t code_point) const {
  const Glyph glyph = find(code_point);
  return glyph.index != 0 ? glyph : find('?');
}

Typesetter::Glyph Typesetter::take_glyph(std::string_view& text) const {
  const char32_t code_point = take_code_point(text);
  Glyph glyph = shown_for(code_point);
  int advance = 0;
  stbtt_GetGlyphHMetrics(&glyph.face->info, glyph.index, &advance, nullptr);
  // An accent that follows its letter reaches back over it, and takes no room.
  if (advance == 0) {
    return glyph;
  }
  // Spaces are not kerned, so that a line is as wide as its words painted one by one.
  if (std::string_view rest = text; code_point != ' ' && !rest.empty() && rest.front() != ' ') {
    if (const Glyph next = shown_for(take_code_point(rest)); next.face == glyph.face) {
      advance += stbtt_GetGlyphKernAdvance(&glyph.face->info, glyph.index, next.index);
    }
  }
  glyph.advance = (static_cast<float>(advance) * glyph.face->ems_per_unit) + tracking;
  return glyph;
}

bool Typesetter::has_all_of(std::string_view text) const {
  while (!text.empty()) {
    if (text.front() >= ' ' && text.front() <= '~') {
      text.remove_prefix(1);
    } else if (find(take_code_point(text)).index == 0) {
      return false;
    }
  }
  return true;
}

float Typesetter::ems(std::string_view text) const {
  float sum = 0;
  while (!text.empty()) {
    sum += take_glyph(text).advance;
  }
  return sum;
}

std::size_t Typesetter::bytes_that_fit(std::string_view text, float ems) const {
  std::size_t fitting = 0;
  for (std::string_view rest = text; !rest.empty(); fitting = text.size() - rest.size()) {
    ems -= take_glyph(rest).advance;
    if (ems < 0 && fitting > 0) {
      break;
    }
  }
  return fitting;
}

void Typesetter::paint(std::string_view text, float size, Image& image, Point origin) const {
  for (float pen = 0; !text.empty();) {
    const Glyph glyph = take_glyph(text);
    const stbtt_fontinfo* const info = &glyph.face->info;
    const float scale = size * glyph.face->ems_per_unit;
    const float shift = pen - std::floor(pen);
    Point low;
    Point high;
    stbtt_GetGlyphBitmapBoxSubpixel(info, glyph.index, scale, scale, shift, 0, &low.x, &low.y,
                                    &high.x, &high.y);
    Grid<std::uint8_t> ink({high.x - low.x, high.y - low.y});
    stbtt_MakeGlyphBitmapSubpixel(info, ink.values().data(), ink.width(), ink.height(), ink.width(),
                                  scale, scale, shift, 0, glyph.index);
    const Point corner = origin + low + Point{static_cast<int>(pen), 0};
    for (const Point at : ink.points()) {
      if (image.contains(corner + at)) {
        std::uint8_t& alpha = image[corner + at].alpha;
        alpha = std::max(alpha, ink[at]);
      }
    }
    pen += glyph.advance * size;
  }
}

}  // namespace rockfall::art
