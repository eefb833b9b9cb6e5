// The two random generators of a classic game. The order of their draws is part of the rules.
#pragma once

#include <array>
#include <cstdint>

#include "cave/classic/settings.hpp"

namespace rockfall::classic {

// MT19937. The standard library's gives the same numbers, but is twice the size to copy, and its
// header would be compiled with everything that holds a game.
class Twister {
 public:
  Twister() = default;
  explicit Twister(std::uint32_t seed);
  bool operator==(const Twister&) const = default;

  std::uint32_t next();

  // From 0 to `count` - 1.
  int pick(std::uint32_t count) {
    const std::uint32_t highest_fair = UINT32_MAX - ((0U - count) % count);
    std::uint32_t drawn = next();
    while (drawn > highest_fair) {
      drawn = next();
    }
    return static_cast<int>(drawn % count);
  }

  // Draws even when the result is certain.
  bool chance(Chance wanted) { return pick(certain) < wanted; }

 private:
  std::array<std::uint32_t, 624> words_{};
  std::size_t turn_ = 0;
};

// The Commodore 64 game's generator: two bytes, added to themselves with their carries.
class C64Random {
 public:
  C64Random() = default;
  explicit C64Random(std::uint32_t seed) : high_(seed / byte % byte), low_(seed % byte) {}
  bool operator==(const C64Random&) const = default;

  // From 0 to 255.
  int next() {
    constexpr std::uint32_t increment = 19;
    const std::uint32_t low = with_carry(with_top_bit(low_)) + increment;
    high_ = (with_carry(with_top_bit(high_) + (low / byte)) + (low_ / 2)) % byte;
    low_ = low % byte;
    return static_cast<int>(high_);
  }

  static constexpr std::uint32_t byte = 256;

 private:
  static std::uint32_t with_top_bit(std::uint32_t value) { return value + (value % 2 * byte / 2); }
  static std::uint32_t with_carry(std::uint32_t sum) { return (sum % byte) + (sum / byte); }

  std::uint32_t high_ = 0;
  std::uint32_t low_ = 0;
};

}  // namespace rockfall::classic
