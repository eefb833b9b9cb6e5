#include "format/classic_colours.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include "format/text.hpp"

namespace rockfall::format {
namespace {

using Colour = std::optional<std::uint32_t>;

constexpr std::array<std::pair<std::string_view, std::uint32_t>, 16> c64_colours{{
    {"Black", 0x000000},
    {"White", 0xffffff},
    {"Red", 0x924a40},
    {"Cyan", 0x84c5cc},
    {"Purple", 0x9351b6},
    {"Green", 0x72b14b},
    {"Blue", 0x483aaa},
    {"Yellow", 0xd5df7c},
    {"Orange", 0x99692d},
    {"Brown", 0x675200},
    {"LightRed", 0xc18178},
    {"Gray1", 0x606060},
    {"Gray2", 0x8a8a8a},
    {"LightGreen", 0xb3ec91},
    {"LightBlue", 0x867ade},
    {"Gray3", 0xb3b3b3},
}};

Colour read_hex(std::string_view word, std::string_view prefix, std::size_t digits) {
  if (word.size() != prefix.size() + digits || !same_word(word.substr(0, prefix.size()), prefix)) {
    return std::nullopt;
  }
  std::uint32_t number = 0;
  const char* end = word.data() + word.size();
  return std::from_chars(end - digits, end, number, 16).ptr == end ? Colour(number) : std::nullopt;
}

// The first digit is a hue, and the second its brightness.
std::uint32_t atari_colour(std::uint32_t code) {
  constexpr std::array<std::uint32_t, 16> hues{
      0x888888, 0xa8842c, 0xbc7444, 0xc8686c, 0xc46098, 0xb060c4, 0x9468e0, 0x7478e4,
      0x5888dc, 0x4498b8, 0x3ca48c, 0x44a85c, 0x5ca438, 0x789c24, 0x989020, 0xb47c38};
  constexpr int brightness_of_hues = 8;
  constexpr int brightness_step = 15;
  const int lift = (static_cast<int>(code % 16) - brightness_of_hues) * brightness_step;
  std::uint32_t colour = 0;
  for (const int shift : {16, 8, 0}) {
    const int channel = static_cast<int>((hues[code / 16] >> shift) & 0xff);
    colour |= static_cast<std::uint32_t>(std::clamp(channel + lift, 0, 0xff)) << shift;
  }
  return colour;
}

Colour read_colour(std::string_view word) {
  for (const auto& [name, colour] : c64_colours) {
    if (same_word(word, name)) {
      return colour;
    }
  }
  const Colour atari = read_hex(word, "Atari", 2);
  return atari ? atari_colour(*atari) : read_hex(word, "#", 6);
}

}  // namespace

std::optional<Tint> read_tint(std::string_view value) {
  // A line has the main colours alone, or the border and the background before them. Those of the
  // amoeba and the slime may follow.
  constexpr std::size_t main_colours = 3;
  constexpr std::size_t first_main = 2;
  constexpr std::size_t amoeba = first_main + main_colours;
  constexpr std::size_t slime = amoeba + 1;
  std::array<Colour, slime + 1> colours;
  std::size_t count = 0;
  for (; count < colours.size() && !value.empty(); ++count) {
    colours[count] = read_colour(take_word(value));
  }
  const std::size_t first = count > main_colours ? first_main : 0;
  const auto& [dirt, steel, brick] =
      std::array{colours[first], colours[first + 1], colours[first + 2]};
  if (!dirt || !steel || !brick) {
    return std::nullopt;
  }
  return Tint{*dirt, *steel, *brick, colours[amoeba], colours[slime]};
}

}  // namespace rockfall::format
