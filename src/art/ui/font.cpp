#include "art/ui/font.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "art/ui/fallback_text.hpp"
#include "art/ui/line_breaks.hpp"
#include "base/utf8.hpp"

namespace rockfall::art {
namespace {

// The room that a painted line has round its letters, in ems.
struct LineRoom {
  float above = 0;
  float below = 0;
  float beside = 0;
};

// Accents may be stacked, and some scripts reach far from the baseline.
LineRoom room_round(std::string_view text) {
  constexpr LineRoom for_ascii{1.0F, 0.3F, 0.1F};
  constexpr LineRoom for_any_script{1.6F, 0.9F, 0.4F};
  const auto is_ascii = [](unsigned char byte) { return byte <= '~'; };
  return std::ranges::all_of(text, is_ascii) ? for_ascii : for_any_script;
}

int whole_pixels(float length) {
  return static_cast<int>(std::ceil(length));
}

bool may_be_letter_beyond_ascii(char32_t code_point) {
  const bool is_punctuation = code_point >= U'\u2000' && code_point <= U'\u206F';
  return code_point >= U'À' && !is_punctuation;
}

}  // namespace

std::string in_capitals(std::string_view text) {
  std::string capitals(text);
  while (!text.empty()) {
    if (may_be_letter_beyond_ascii(take_code_point(text))) {
      return capitals;
    }
  }
  for (char& letter : capitals) {
    if (letter >= 'a' && letter <= 'z') {
      letter = static_cast<char>(letter - 'a' + 'A');
    }
  }
  return capitals;
}

float Font::width(std::string_view text, float size) const {
  return (own_.has_all_of(text) ? own_.ems(text) : fallback_ems(text)) * size;
}

// Never less than one letter, so that wrapping always gets somewhere.
std::size_t Font::bytes_that_fit(std::string_view text, float ems) const {
  const std::size_t fitting = own_.bytes_that_fit(text, ems);
  // The answer also rests on the first character that did not fit.
  std::string_view unseen = text.substr(fitting);
  if (!unseen.empty()) {
    take_code_point(unseen);
  }
  return own_.has_all_of(text.substr(0, text.size() - unseen.size())) ? fitting
                                                                      : search_for_fit(text, ems);
}

// The fallback measures only whole lines. So this doubles the number of letters until they are too
// wide, and then halves the range.
std::size_t Font::search_for_fit(std::string_view text, float ems) const {
  constexpr std::size_t most_letters = 512;  // Letters with no width would never be too wide.
  const auto fits = [&](std::size_t bytes) { return width(text.substr(0, bytes), 1) <= ems; };
  std::vector<std::size_t> ends;
  for (std::string_view rest = text; !rest.empty() && ends.size() < most_letters;) {
    drop_letter(rest);
    ends.push_back(text.size() - rest.size());
    if (std::has_single_bit(ends.size()) && !fits(ends.back())) {
      break;
    }
  }
  return *(std::partition_point(ends.begin() + 1, ends.end(), fits) - 1);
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
        end = line_end(paragraph, end);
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

Point Font::origin(std::string_view text, float size) {
  const LineRoom room = room_round(text);
  return {whole_pixels(size * room.beside), whole_pixels(size * room.above)};
}

Image Font::paint(std::string_view text, float size, Colour colour) const {
  const Point start = origin(text, size);
  Image image({whole_pixels(width(text, size)) + (2 * start.x),
               start.y + whole_pixels(size * room_round(text).below)},
              faded(colour, 0));
  if (own_.has_all_of(text)) {
    own_.paint(text, size, image, start);
  } else {
    paint_fallback(text, size, image, start);
  }
  if (colour.alpha != UINT8_MAX) {
    for (Colour& pixel : image.values()) {
      pixel.alpha = static_cast<std::uint8_t>(pixel.alpha * colour.alpha / UINT8_MAX);
    }
  }
  return image;
}

}  // namespace rockfall::art
