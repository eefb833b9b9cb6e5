// 64-bit FNV-1a, for comparing states across platforms and for checksums.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace rockfall {

class Hash {
 public:
  constexpr void add_byte(std::uint8_t byte) { value_ = (value_ ^ byte) * prime; }

  // Four bytes, the lowest first.
  constexpr void add_number(std::int32_t number) {
    for (unsigned shift = 0; shift < 32; shift += 8) {
      add_byte(static_cast<std::uint8_t>(static_cast<std::uint32_t>(number) >> shift));
    }
  }

  constexpr void add_text(std::string_view text) {
    for (const char letter : text) {
      add_byte(static_cast<std::uint8_t>(letter));
    }
  }

  [[nodiscard]] constexpr std::uint64_t value() const { return value_; }

 private:
  static constexpr std::uint64_t prime = 1099511628211U;
  std::uint64_t value_ = 14695981039346656037U;
};

// Sixteen lower-case hex digits.
std::string hex_of(std::uint64_t hash);

}  // namespace rockfall
