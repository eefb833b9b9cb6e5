#include "menus/field_rows.hpp"

#include <algorithm>

#include "format/encoding.hpp"
#include "menus/field_text.hpp"

namespace rockfall::app {

std::vector<TextSpan> wrapped_rows(const art::Font& font, std::string_view text, float width) {
  std::vector<TextSpan> rows;
  for (const std::string_view row : font.wrap(text, field_text_size, width)) {
    const auto start = static_cast<std::size_t>(row.data() - text.data());
    rows.push_back({start, start + row.size()});
  }
  // After a last line feed, or a space at which the last row broke, the caret needs a row.
  if (rows.empty() || rows.back().end < text.size()) {
    rows.push_back({text.size(), text.size()});
  }
  return rows;
}

TextSpan row_from(const art::Font& font, std::string_view text, std::size_t start, float width) {
  TextSpan row{start, start};
  while (row.end < text.size()) {
    const TextSpan longer{start, row.end + format::first_character(text.substr(row.end)).size()};
    if (font.width(longer.of(text), field_text_size) > width) {
      break;
    }
    row = longer;
  }
  return row;
}

std::size_t start_to_show(const art::Font& font, std::string_view text, std::size_t end,
                          float width) {
  std::size_t start = end;
  while (start > 0) {
    const TextSpan longer{character_start(text, start - 1), end};
    if (font.width(longer.of(text), field_text_size) > width) {
      break;
    }
    start = longer.start;
  }
  return start;
}

float distance_along(const art::Font& font, std::string_view text, TextSpan row,
                     std::size_t place) {
  return font.width(TextSpan{row.start, std::clamp(place, row.start, row.end)}.of(text),
                    field_text_size);
}

std::size_t place_along(const art::Font& font, std::string_view text, TextSpan row,
                        float distance) {
  std::size_t place = row.start;
  for (float reached = 0; place < row.end;) {
    const std::size_t next = place + format::first_character(text.substr(place)).size();
    const float further = distance_along(font, text, row, next);
    if (distance < (reached + further) / 2) {
      break;
    }
    place = next;
    reached = further;
  }
  return place;
}

void draw_row(art::Painter& painter, std::string_view text, TextSpan row, Box box,
              TextSpan selection) {
  constexpr float selection_opacity = 0.4F;
  const float left = distance_along(painter.font(), text, row, selection.start);
  const float right = distance_along(painter.font(), text, row, selection.end);
  painter.fill({box.x + left, box.y, right - left, box.height},
               faded(painter.theme().accent, selection_opacity));
  // A label shrinks to fit its box, so this one has room to spare.
  box.width += field_text_size;
  painter.label(row.of(text), box, {field_text_size, painter.theme().text});
}

}  // namespace rockfall::app
