// Colours and pictures in memory. Colours are not premultiplied by alpha, as every host wants.
#pragma once

#include <cstdint>

#include "cave/grid.hpp"

namespace rockfall::art {

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t alpha = 0;

  friend constexpr bool operator==(Colour, Colour) = default;
};

// Makes an opaque colour from 0xRRGGBB.
constexpr Colour rgb(std::uint32_t code) {
  return {static_cast<std::uint8_t>(code >> 16U), static_cast<std::uint8_t>(code >> 8U),
          static_cast<std::uint8_t>(code), 255};
}

// Opacities and shares run from 0 to 1, and are clamped to that.
Colour faded(Colour colour, float opacity);
Colour mix(Colour from, Colour to, float share);
Colour over(Colour top, Colour bottom);

using Image = Grid<Colour>;
// This instantiates the type at once. If clang meets the address of a function that returns an
// image before that, it gives the function a wrong signature, and in WebAssembly the call traps.
static_assert(sizeof(Image) > sizeof(Size));

// Whole pixels of an image or of the screen.
struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  friend constexpr bool operator==(Rect, Rect) = default;
  [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
};

Rect intersection(Rect a, Rect b);

}  // namespace rockfall::art
