#include "art/editor/signs.hpp"

#include <array>

#include "art/maths.hpp"
#include "art/shape.hpp"
#include "art/ui/sprite_key.hpp"

namespace rockfall::art {
namespace {

constexpr float square = 24;
constexpr float pen_radius = 1.05F;

// Each sign is drawn on a square whose side is 24. A letter starts each part, and pairs of numbers
// follow: L is a line through them, F a filled shape, and O a ring round the first that passes
// through the second.
constexpr auto drawings = std::to_array<std::string_view>({
    "L 4 20 5 15 16 4 20 8 9 19 4 20 L 13 7 17 11",                                  // pencil
    "L 5 19 19 5 O 5 19 6 20 O 19 5 20 6",                                           // line
    "L 4 5 20 5 20 19 4 19 4 5",                                                     // frame
    "F 4 5 20 5 20 19 4 19 4 5",                                                     // block
    "L 8 2 18 12 10 20 3 13 11 5 F 3 13 17 13 10 20 O 21 19 22 19 L 21 16 21 18",    // bucket
    "O 6 6 7 6 O 16 4 17 4 O 12 12 13 12 O 20 13 21 13 O 5 17 6 17 O 14 20 15 20",   // spray
    "L 4 20 5 16 13 8 16 11 8 19 4 20 L 11 6 18 13 F 14 7 18 3 21 6 17 10 14 7",     // dropper
    "L 4 7 4 4 7 4 L 17 4 20 4 20 7 L 20 17 20 20 17 20 L 7 20 4 20 4 17 "           // marquee
    "L 11 4 13 4 L 11 20 13 20 L 4 11 4 13 L 20 11 20 13",                           //
    "L 12 2 12 22 L 2 12 22 12 L 9 5 12 2 15 5 L 9 19 12 22 15 19 L 5 9 2 12 5 15 "  // compass
    "L 19 9 22 12 19 15",                                                            //
    "L 9 4 4 9 9 14 L 4 9 15 9 18 10 20 13 20 16 18 19 15 20 10 20",                 // undo
    "L 15 4 20 9 15 14 L 20 9 9 9 6 10 4 13 4 16 6 19 9 20 14 20",                   // redo
    "L 3 7 6 7 L 12 7 21 7 O 9 7 12 7 L 3 17 12 17 L 18 17 21 17 O 15 17 18 17",     // sliders
    "O 10 10 17 10 L 15 15 21 21 L 7 10 13 10 L 10 7 10 13",                         // zoom_in
    "O 10 10 17 10 L 15 15 21 21 L 7 10 13 10",                                      // zoom_out
    "L 3 8 3 3 8 3 L 16 3 21 3 21 8 L 21 16 21 21 16 21 L 8 21 3 21 3 16 "           // fit
    "F 9 10 15 10 15 14 9 14 9 10",                                                  //
    "L 9 9 20 9 20 21 9 21 9 9 L 5 15 4 15 4 3 15 3 15 5",                           // copy
    "O 7 18 10 18 O 17 18 20 18 L 9 15 17 3 L 15 15 7 3",                            // scissors
    "L 8 5 5 5 5 21 19 21 19 5 16 5 F 9 3 15 3 15 7 9 7 9 3",                        // clipboard
    "L 12 3 12 21 F 8 7 8 17 2 17 8 7 L 16 7 16 17 22 17 16 7",                      // mirror
    "L 3 12 21 12 F 7 8 17 8 17 2 7 8 L 7 16 17 16 17 22 7 16",                      // flip
    "L 6 6 18 18 L 18 6 6 18",                                                       // cross
    "O 5 19 7 19 O 19 5 21 5 L 7 19 18 19 18 12 6 12 6 5 17 5",                      // route
    "L 2 12 6 7 12 5 18 7 22 12 18 17 12 19 6 17 2 12 O 12 12 15 12",                // eye
    "O 5 12 6 12 O 12 12 13 12 O 19 12 20 12",                                       // dots
    "L 4 6 20 6 L 4 12 20 12 L 4 18 20 18",                                          // menu
    "F 7 5 19 12 7 19 7 5",                                                          // play
    "L 5 13 10 18 19 7",                                                             // tick
    "F 14 3 6 13 11 14 10 21 18 11 13 10 14 3",                                      // bolt
    "L 8 8 9 5 12 4 15 5 16 8 15 10 12 12 12 15 L 12 19 12 20",                      // query
});
static_assert(drawings.size() == static_cast<std::size_t>(Sign::query) + 1);

void draw_part(Image& image, char kind, Shape path, Colour colour) {
  const float scale = real(image.width()) / square;
  if (kind == 'F') {
    fill(image, path, scale, colour);
  } else if (kind == 'O') {
    const Vec arm = path[1] - path[0];
    path = circle(path[0], std::sqrt(dot(arm, arm)));
    path.push_back(path.front());
  }
  for (std::size_t next = 1; next < path.size(); ++next) {
    fill(image, capsule(path[next - 1], path[next], pen_radius), scale, colour);
  }
}

// Removes a space and the number after it from `text`.
float take_number(std::string_view& text) {
  int number = 0;
  for (text.remove_prefix(1); !text.empty() && text[0] != ' '; text.remove_prefix(1)) {
    number = (number * 10) + (text[0] - '0');
  }
  return real(number);
}

Image paint_sign(std::string_view drawing, int pixels, Colour colour) {
  Image image({pixels, pixels});
  while (!drawing.empty()) {
    const char kind = drawing[0];
    drawing.remove_prefix(1);
    Shape path;
    while (drawing.size() > 1 && drawing[1] <= '9') {
      path.push_back({take_number(drawing), take_number(drawing)});
    }
    draw_part(image, kind, path, colour);
    drawing.remove_prefix(drawing.empty() ? 0 : 1);
  }
  return image;
}

}  // namespace

void draw_sign(Painter& painter, Sign sign, Vec centre, float side, Colour colour) {
  const std::string_view drawing = drawings[static_cast<std::size_t>(sign)];
  const int pixels = painter.picture_side(side);
  const std::uint64_t key = sprite_key("sign", {static_cast<int>(sign), pixels, code_of(colour)});
  painter.draw_centred(painter.sprite(key, [&] { return paint_sign(drawing, pixels, colour); }),
                       centre);
}

}  // namespace rockfall::art
