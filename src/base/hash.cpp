#include "base/hash.hpp"

#include <array>
#include <charconv>

namespace rockfall {

std::string hex_of(std::uint64_t hash) {
  constexpr int hexadecimal = 16;
  std::array<char, 2 * sizeof(hash)> digits{};
  std::string text(
      digits.data(),
      std::to_chars(digits.data(), digits.data() + digits.size(), hash, hexadecimal).ptr);
  return text.insert(0, digits.size() - text.size(), '0');
}

}  // namespace rockfall
