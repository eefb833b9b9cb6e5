// Writes what a binary cave holds as the values of BDCFF settings.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string>

#include "format/binary/element_codes.hpp"
#include "format/binary/record.hpp"

namespace rockfall::format::binary {

// Every binary cave has this size.
inline constexpr int cave_width = 40;
inline constexpr int cave_height = 22;
inline constexpr int cave_cells = cave_width * cave_height;

inline constexpr int million = 1'000'000;

// The original engines count down in three digits, so to them a 0 is one of these.
inline constexpr int longest_time = 999;
inline constexpr int largest_count = 1000;

constexpr int unless_zero(int number, int otherwise) {
  return number != 0 ? number : otherwise;
}

// With spaces between.
std::string numbers(std::initializer_list<int> parts);
// The five bytes from this offset on, one for each level, with `for_zero` in place of a 0.
std::string by_level(const Record& record, std::size_t offset, int for_zero = 0);
// As in "0.03125".
std::string chance(int millionths);
// A number of cells as a fraction of the cave. More than all of them plays the same as all.
std::string share_of_cave(int cells);
// For `AcidProperties`. The chance is out of 255.
std::string acid_properties(const CodedElement& food, int chance_byte);
// For `RandomFill`, from four element codes and four numbers.
std::string random_fill(const Record& record, std::size_t elements_offset,
                        std::size_t numbers_offset, const ElementCodes& codes);

// The border, the background, three foregrounds, the amoeba and the slime.
using ColourBytes = std::array<int, 7>;
std::string atari_colours(const ColourBytes& bytes);

// On the C64, the amoeba and the slime each share a colour with a foreground.
enum class Foreground : std::uint8_t { first = 2, third = 4 };
std::string c64_colours(std::array<int, 5> bytes, Foreground amoeba, Foreground slime);

}  // namespace rockfall::format::binary
