#include "format/binary/values.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "cave/classic/cave.hpp"

namespace rockfall::format::binary {
namespace {

void append_part(std::string& value, std::string_view part) {
  value.append(value.empty() ? "" : " ").append(part);
}

}  // namespace

std::string numbers(std::initializer_list<int> parts) {
  std::string value;
  for (const int part : parts) {
    append_part(value, std::to_string(part));
  }
  return value;
}

std::string by_level(const Record& record, std::size_t offset, int for_zero) {
  std::string value;
  for (int level = 0; level < classic::levels; ++level) {
    append_part(value, std::to_string(unless_zero(record[offset + level], for_zero)));
  }
  return value;
}

std::string chance(int millionths) {
  if (millionths == 0 || millionths >= million) {
    return millionths == 0 ? "0" : "1";
  }
  // Adding a million gives the digits their leading zeros.
  const std::string digits = std::to_string(million + millionths);
  return "0." + digits.substr(1, digits.find_last_not_of('0'));
}

std::string share_of_cave(int cells) {
  return chance(std::min(cells, cave_cells) * million / cave_cells);
}

std::string acid_properties(const CodedElement& food, int chance_byte) {
  return food.spelling() + " " + chance(million * chance_byte / (byte_values - 1));
}

// A cell gets the last element whose number is above its roll. Files often leave rubbish in a pair
// that can never be that one, and the cave should not seem to hold such an element.
std::string random_fill(const Record& record, std::size_t elements_offset,
                        std::size_t numbers_offset, const ElementCodes& codes) {
  constexpr int pairs = 4;
  std::string value;
  for (int pair = 0; pair < pairs; ++pair) {
    int highest_later = 0;
    for (int later = pair + 1; later < pairs; ++later) {
      highest_later = std::max(highest_later, record[numbers_offset + later]);
    }
    const int number = record[numbers_offset + pair];
    const bool is_used = number > highest_later;
    append_part(value, is_used ? codes[record[elements_offset + pair]].spelling() : "DIRT");
    append_part(value, std::to_string(is_used ? number : 0));
  }
  return value;
}

std::string atari_colours(const ColourBytes& bytes) {
  std::string value;
  for (const int byte : bytes) {
    const std::string hex = hex_of(byte);
    append_part(value, "Atari" + hex.substr(hex.size() - 2));
  }
  return value;
}

std::string c64_colours(std::array<int, 5> bytes, Foreground amoeba, Foreground slime) {
  constexpr auto names = std::to_array<std::string_view>(
      {"Black", "White", "Red", "Cyan", "Purple", "Green", "Blue", "Yellow", "Orange", "Brown",
       "LightRed", "Gray1", "Gray2", "LightGreen", "LightBlue", "Gray3"});
  constexpr int colours_of_third_foreground = 8;
  bytes.back() %= colours_of_third_foreground;
  std::string value;
  for (const int byte : bytes) {
    append_part(value, names[byte % names.size()]);
  }
  for (const Foreground shared : {amoeba, slime}) {
    append_part(value, names[bytes[static_cast<std::size_t>(shared)] % names.size()]);
  }
  return value;
}

}  // namespace rockfall::format::binary
