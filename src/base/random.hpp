// Our own random generator (SplitMix64), which gives the same numbers on every platform.
#pragma once

#include <cstdint>

#include "base/assert.hpp"

namespace rockfall {

// Scrambles a number, so that neighbouring inputs give unrelated outputs.
constexpr std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9U;
  value = (value ^ (value >> 27U)) * 0x94D049BB133111EBU;
  return value ^ (value >> 31U);
}

// Compilers evaluate a call's arguments in different orders, so never draw twice in one call or
// one arithmetic expression. A braced list is evaluated in order.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() { return scramble(state_ += 0x9E3779B97F4A7C15U); }

  // From 0 to `count` - 1.
  constexpr int below(int count) {
    ROCKFALL_SLOW_ASSERT(count > 0);
    return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(count)) >> 32U);
  }

  // Both ends included.
  constexpr int between(int low, int high) { return low + below(high - low + 1); }

  constexpr bool percent(int chance) { return below(100) < chance; }

 private:
  std::uint64_t state_;
};

}  // namespace rockfall
