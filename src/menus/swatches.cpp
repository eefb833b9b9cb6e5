#include "menus/swatches.hpp"

#include <array>
#include <climits>

#include "art/image.hpp"
#include "art/maths.hpp"

namespace rockfall::app {

int swatch(int number) {
  constexpr std::array<std::uint32_t, swatch_hues> middle_shades{
      0x808080, 0xE03C32, 0xE8842C, 0xE6C832, 0x8CC83C, 0x32B45A,
      0x2CBEBE, 0x3C8CE6, 0x5A55DC, 0xA04BD7, 0xDC4BA0};
  constexpr int middle = swatch_shades / 2;
  const int hue = number / swatch_shades;
  const int from_middle = (number % swatch_shades) - middle;
  // Only the greys go all the way to black and white.
  const float share = art::real(std::abs(from_middle)) / art::real(hue == 0 ? middle : middle + 1);
  const art::Colour mixed =
      art::mix(art::rgb(middle_shades[hue]), art::rgb(from_middle < 0 ? 0 : white_rgb), share);
  return (mixed.red << 16U) | (mixed.green << 8U) | mixed.blue;
}

int nearest_swatch(int rgb) {
  const art::Colour wanted = art::rgb(rgb);
  int nearest = 0;
  int least = INT_MAX;
  for (int number = 0; number < swatch_count; ++number) {
    const art::Colour offered = art::rgb(swatch(number));
    int distance = 0;
    for (const int apart :
         {offered.red - wanted.red, offered.green - wanted.green, offered.blue - wanted.blue}) {
      distance += apart * apart;
    }
    if (distance < least) {
      least = distance;
      nearest = number;
    }
  }
  return nearest;
}

}  // namespace rockfall::app
