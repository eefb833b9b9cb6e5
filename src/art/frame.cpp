#include "art/frame.hpp"

#include <algorithm>

namespace rockfall::art {
namespace {

// The source's colour under a pixel of a stretched quad.
Colour sample(const Image& texture, const Quad& quad, Point pixel) {
  const auto locate = [](int along, int target_length, int source_length) {
    const float scale = static_cast<float>(source_length) / static_cast<float>(target_length);
    return std::clamp(((static_cast<float>(along) + 0.5F) * scale) - 0.5F, 0.0F,
                      static_cast<float>(source_length - 1));
  };
  const Rect source = quad.source;
  const float x = locate(pixel.x - quad.target.x, quad.target.width, source.width);
  const float y = locate(pixel.y - quad.target.y, quad.target.height, source.height);
  const Point first{static_cast<int>(x), static_cast<int>(y)};
  const auto row = [&](int down) {
    const int line = source.y + std::min(first.y + down, source.height - 1);
    const Colour left = texture[{source.x + first.x, line}];
    const Colour right = texture[{source.x + std::min(first.x + 1, source.width - 1), line}];
    return mix(left, right, x - static_cast<float>(first.x));
  };
  return mix(row(0), row(1), y - static_cast<float>(first.y));
}

Colour colour_at(const Frame& frame, const Quad& quad, Point pixel) {
  if (quad.texture == no_texture) {
    return quad.colour;
  }
  const Image& texture = frame.textures[quad.texture];
  const bool stretched =
      quad.source.width != quad.target.width || quad.source.height != quad.target.height;
  const Point shift{quad.source.x - quad.target.x, quad.source.y - quad.target.y};
  Colour colour = stretched ? sample(texture, quad, pixel) : texture[pixel + shift];
  colour.alpha = static_cast<std::uint8_t>(colour.alpha * quad.colour.alpha / 255);
  return colour;
}

Colour added(Colour light, Colour ground) {
  const auto channel = [&](int extra, int base) {
    return static_cast<std::uint8_t>(std::min(255, base + (extra * light.alpha / 255)));
  };
  return {channel(light.red, ground.red), channel(light.green, ground.green),
          channel(light.blue, ground.blue), ground.alpha};
}

}  // namespace

Image rasterise(const Frame& frame) {
  Image screen(frame.size, rgb(0x000000));
  for (const Quad& quad : frame.quads) {
    const Rect shown = intersection(quad.target, {0, 0, frame.size.width, frame.size.height});
    for (int y = shown.y; y < shown.y + shown.height; ++y) {
      for (int x = shown.x; x < shown.x + shown.width; ++x) {
        const Colour colour = colour_at(frame, quad, {x, y});
        Colour& pixel = screen[{x, y}];
        if (colour.alpha != 0) {
          pixel = quad.blend == Blend::add ? added(colour, pixel) : over(colour, pixel);
        }
      }
    }
  }
  return screen;
}

}  // namespace rockfall::art
