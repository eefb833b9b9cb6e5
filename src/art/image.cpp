#include "art/image.hpp"

#include <algorithm>

namespace rockfall::art {
namespace {

std::uint8_t mix_channel(int from, int to, float share) {
  constexpr int whole = 256;
  const int part = static_cast<int>(std::clamp(share, 0.0F, 1.0F) * whole);
  return static_cast<std::uint8_t>(((from * (whole - part)) + (to * part) + (whole / 2)) / whole);
}

}  // namespace

Colour faded(Colour colour, float opacity) {
  colour.alpha = mix_channel(0, colour.alpha, opacity);
  return colour;
}

Colour mix(Colour from, Colour to, float share) {
  return {mix_channel(from.red, to.red, share), mix_channel(from.green, to.green, share),
          mix_channel(from.blue, to.blue, share), mix_channel(from.alpha, to.alpha, share)};
}

Colour over(Colour top, Colour bottom) {
  if (top.alpha == 255 || bottom.alpha == 0) {
    return top;
  }
  const int showing = bottom.alpha * (255 - top.alpha) / 255;
  const int alpha = top.alpha + showing;
  const auto channel = [&](int upper, int lower) {
    return static_cast<std::uint8_t>(((upper * top.alpha) + (lower * showing) + (alpha / 2)) /
                                     alpha);
  };
  return {channel(top.red, bottom.red), channel(top.green, bottom.green),
          channel(top.blue, bottom.blue), static_cast<std::uint8_t>(alpha)};
}

Rect intersection(Rect a, Rect b) {
  const int left = std::max(a.x, b.x);
  const int top = std::max(a.y, b.y);
  return {left, top, std::min(a.x + a.width, b.x + b.width) - left,
          std::min(a.y + a.height, b.y + b.height) - top};
}

}  // namespace rockfall::art
