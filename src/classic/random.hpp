// The two random generators of a classic game. The order of their draws is part of the rules.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "base/assert.hpp"
#include "cave/classic/settings.hpp"
#include "classic/folding.hpp"

namespace rockfall::classic {

// The standard library's MT19937, made cheap to copy. That generator holds 2.5 KB, which is more
// than the rest of a game, and a search copies games all the time. So its numbers are drawn a batch
// at a time, and copies share the batch, which never changes.
class Twister {
 public:
  Twister() : Twister(0) {}
  explicit Twister(std::uint32_t seed);
  bool operator==(const Twister& other) const {
    return seed_ == other.seed_ && drawn_ == other.drawn_;
  }

  std::uint32_t next() {
    const std::size_t place = drawn_++ % batch_size;
    if (place == 0) {
      draw_batch();
    }
    return numbers_[place];
  }

  // From 0 to `count` - 1.
  int pick(std::uint32_t count) {
    ROCKFALL_SLOW_ASSERT(count > 0);
    const std::uint32_t highest_fair = UINT32_MAX - ((0U - count) % count);
    std::uint32_t drawn = next();
    while (drawn > highest_fair) {
      drawn = next();
    }
    return static_cast<int>(drawn % count);
  }

  // Draws even when the result is certain.
  bool chance(Chance wanted) { return pick(certain) < wanted; }

  [[nodiscard]] std::uint64_t drawn() const { return drawn_; }
  // The memory that this generator holds and does not share with an earlier copy of itself.
  [[nodiscard]] std::size_t bytes_apart_from(const Twister& earlier) const {
    constexpr std::size_t batch_bytes = 4'608;
    return batch_ == earlier.batch_ ? 0 : batch_bytes;
  }

 private:
  struct Batch;
  static constexpr std::size_t batch_size = 512;

  void draw_batch();

  std::shared_ptr<const Batch> batch_;      // Null until the first number is drawn.
  const std::uint32_t* numbers_ = nullptr;  // Those of the batch.
  std::uint64_t drawn_ = 0;
  std::uint32_t seed_;
};

// The Commodore 64 game's generator: two bytes, added to themselves with their carries.
class C64Random {
 public:
  C64Random() = default;
  // A negative seed makes both bytes negative, until the first step.
  explicit C64Random(std::int32_t seed) : high_(seed / byte % byte), low_(seed % byte) {}
  bool operator==(const C64Random&) const = default;

  // From 0 to 255.
  int next() {
    constexpr int increment = 19;
    const int low = with_carry(with_top_bit(low_)) + increment;
    high_ = lower(with_carry(with_top_bit(high_) + carry(low)) + (lower(low_) / 2));
    low_ = lower(low);
    return high_;
  }

  static constexpr int byte = 256;

 private:
  static int lower(int sum) { return modulo(sum, byte); }
  static int carry(int sum) { return divide_down(sum, byte); }
  static int with_top_bit(int value) { return value + (modulo(value, 2) * byte / 2); }
  static int with_carry(int sum) { return lower(sum) + carry(sum); }

  int high_ = 0;
  int low_ = 0;
};

}  // namespace rockfall::classic
