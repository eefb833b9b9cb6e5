// Where the characters of a drawn field stand, and how they are drawn. Lengths are in units.
#pragma once

#include <string_view>
#include <vector>

#include "art/ui/painter.hpp"

namespace rockfall::app {

inline constexpr float field_text_size = 18;
inline constexpr float field_row_height = 24;

// Part of a text, in bytes.
struct TextSpan {
  std::size_t start = 0;
  std::size_t end = 0;

  [[nodiscard]] bool empty() const { return start == end; }
  [[nodiscard]] std::string_view of(std::string_view text) const {
    return text.substr(start, end - start);
  }
};

// The rows of a text of several lines. There is at least one.
std::vector<TextSpan> wrapped_rows(const art::Font& font, std::string_view text, float width);

// A line may be very long, so these two measure only what is in view. They give as much as fits
// from `start` on, and the start from which all up to `end` fits.
TextSpan row_from(const art::Font& font, std::string_view text, std::size_t start, float width);
std::size_t start_to_show(const art::Font& font, std::string_view text, std::size_t end,
                          float width);

// How far along the row a place in the text is, and the place that is nearest to such a distance.
float distance_along(const art::Font& font, std::string_view text, TextSpan row, std::size_t place);
std::size_t place_along(const art::Font& font, std::string_view text, TextSpan row, float distance);

void draw_row(art::Painter& painter, std::string_view text, TextSpan row, Box box,
              TextSpan selection = {});

}  // namespace rockfall::app
