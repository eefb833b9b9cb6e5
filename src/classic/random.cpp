// The constants are those that define MT19937.
#include "classic/random.hpp"

namespace rockfall::classic {

Twister::Twister(std::uint32_t seed) {
  std::uint32_t count = 0;
  for (std::uint32_t& word : words_) {
    word = seed;
    seed = (1812433253U * (seed ^ (seed >> 30U))) + ++count;
  }
}

std::uint32_t Twister::next() {
  constexpr std::size_t reach = 397;
  constexpr std::uint32_t top_bit = 0x80000000U;
  const auto ahead = [&](std::size_t places) {
    return turn_ + places - (turn_ + places < words_.size() ? 0 : words_.size());
  };
  const std::uint32_t joined = (words_[turn_] & top_bit) | (words_[ahead(1)] & ~top_bit);
  std::uint32_t word = words_[ahead(reach)] ^ (joined >> 1U) ^ ((joined & 1U) * 0x9908B0DFU);
  words_[turn_] = word;
  turn_ = ahead(1);

  word ^= word >> 11U;
  word ^= (word << 7U) & 0x9D2C5680U;
  word ^= (word << 15U) & 0xEFC60000U;
  return word ^ (word >> 18U);
}

}  // namespace rockfall::classic
