// Sums up all that a picture depends on in one number, by which an atlas knows it.
#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "art/image.hpp"

namespace rockfall::art {

// `kind` keeps apart the keys of different kinds of picture.
std::uint64_t sprite_key(std::string_view kind, std::initializer_list<int> numbers,
                         std::string_view text = {});

constexpr int code_of(Colour colour) {
  return std::bit_cast<std::int32_t>(colour);
}

constexpr int code_of(float length) {
  return std::bit_cast<std::int32_t>(length);
}

}  // namespace rockfall::art
