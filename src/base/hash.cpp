#include "base/hash.hpp"

namespace rockfall {

// `std::to_chars` would do this, but it brings the code for every base with it. Compiled for the
// page, this file is then 8.5 KB rather than 0.6 KB.
std::string hex_of(std::uint64_t hash) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string text(16, '0');
  for (auto digit = text.rbegin(); digit != text.rend(); ++digit, hash /= 16) {
    *digit = digits[static_cast<std::size_t>(hash % 16)];
  }
  return text;
}

}  // namespace rockfall
