#include "classic/random.hpp"

#include <array>
#include <random>
#include <utility>

namespace rockfall::classic {
namespace {

// `std::mt19937` with words of exactly 32 bits. Its own take 64 on most desktops.
using Standard = std::mt19937;
using Generator = std::mersenne_twister_engine<
    std::uint32_t, Standard::word_size, Standard::state_size, Standard::shift_size,
    Standard::mask_bits, Standard::xor_mask, Standard::tempering_u, Standard::tempering_d,
    Standard::tempering_s, Standard::tempering_b, Standard::tempering_t, Standard::tempering_c,
    Standard::tempering_l, Standard::initialization_multiplier>;

}  // namespace

struct Twister::Batch {
  explicit Batch(const Generator& before) : generator(before) {
    for (std::uint32_t& number : numbers) {
      number = generator();
    }
  }

  Generator generator;  // As it is after these numbers.
  std::array<std::uint32_t, batch_size> numbers;
};

Twister::Twister(std::uint32_t seed) : seed_(seed) {}

void Twister::draw_batch() {
  batch_ = batch_ ? std::make_shared<const Batch>(batch_->generator)
                  : std::make_shared<const Batch>(Generator(seed_));
  numbers_ = batch_->numbers.data();
}

}  // namespace rockfall::classic
